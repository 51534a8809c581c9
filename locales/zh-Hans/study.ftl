no-game = 没有打开的题目
no-game-help = 请先开始或打开一局。
tools-off = 高手工具未开启
tools-off-help = 在设置里开启后，就能列出所有可行步骤。
wrong-digits = 有数字填错了，暂时无法往下推。看看提示就知道错在哪里。
solved = 已解出
solved-help = 每个数字都是推出来的，没有一步靠猜。
hardest = 最难
to-hardest = 跳到下一个最难的步骤
available =
    { $is-solved ->
        [yes] 已解出。
       *[no] { $count ->
                [0] 只有靠强制链或强制网才能继续。提示会给出一种。
               *[other] 当前局面有{ $count }个可行步骤。
            }
    }
step = 第{ $number }步，共{ $count }步
