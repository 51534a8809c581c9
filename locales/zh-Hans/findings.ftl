start = 开局
needed = 所需技巧：{ $technique }
stall = 从{ $from }起，卡了{ $length }
no-stalls = 没有一处停顿达到{ $shortest }。
set-aside = 红色的数字填错了，这一步推理不考虑错填的数字。
hinted = 提示向你展示了：{ LIST($techniques, separator: "、") }。

wrong-entry = { $at }时填入的{ $digit }
stood =
    { $to-the-end ->
        [yes] 在盘面上留了{ $length }，直到结束
       *[no] 在盘面上留了{ $length }
    }
stood-briefly =
    { $to-the-end ->
        [yes] 在盘面上一直留到结束
       *[no] 在盘面上留了不到一秒
    }
why-wrong =
    你在{ $cell }填了{ $digit }，但这一格的答案是{ $truth }。{ $was-shown ->
        [yes] 这记为一次错误。
       *[no] 它没有和其他数字冲突，所以没有变红。
    }

caption-in-cell = { $what }：{ $place }
caption-with-digit = { $what }{ $digit }：{ $place }
move-wrong = 错填数字
move-entry = 填入数字
move-mistake = 重复的数字
move-note = 修改笔记
move-erase = 擦除
move-paint = 修改颜色
move-fill = 填上全部笔记
move-restart = 重新开始
move-advice = 采用提示
move-undo = 撤销
move-redo = 重做
move-link = 修改连线
move-bookmark = 设置书签
move-return = 回到书签
move-position = 从链接打开局面
move-hint = 查看提示
move-check = 检查数字
move-chain-check = 检查链
move-solution = 查看解题步骤
move-finish = 按下“补完”
move-marking = 切换“标出填错的数字”
move-step-hint = 提示：{ $technique }
