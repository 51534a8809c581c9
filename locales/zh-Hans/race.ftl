your-name = 你的名字（选填）
you = 你
nameless = 你的朋友
named = { $name }

challenges-you = { $name }向你发起挑战
time-to-beat = 对手用时
lost-after = 对方用完了机会。你解出来就能赢。
start = 开始竞速
carry-on = 继续你的对局
bar-help = 盘面下方的细条会显示对方当时的进度。
clock-waits = 你开始后才会计时。
with-three-lives = 你同样有3次机会，只算第一次挑战的成绩。你开始后才会计时。
clock-goes-on = 这道题你已经开始做了，将从{ $time }继续计时。
answers-a-game = 这是一次应战，挑战的那一局用时{ $time }。那是你在其他设备或浏览器上玩的吗？
it-was-mine = 那一局是我玩的

own-title = 这是你自己的对局
own-help = 把链接发给朋友，对方就能和你竞速。
not-opened = 无法打开这场竞速
damaged = 链接不完整或被改动过，无法读取朋友的对局。题目本身完好。
newer = 这个链接来自较新版本的Nonet。请刷新页面以更新，或者只做这道题。
play-alone = 只做这道题

no-hints = 未用提示
with-lives = 每步都核对
with-marking = 标出填错的数字
with-all-notes = 自动填写笔记
with-finish = 自动补完最后几格
with-position = 从中途局面开始
with-replay = 以前做过

progress = { $name }：已填{ $filled }/{ $blanks }格
finished = { $name }：已完成，用时{ $time }
out = { $name }：机会用完
show-progress = 对手进度

you-won-by = 你领先{ $gap }获胜
you-won = 你赢了
rival-won-by = { $name }领先{ $gap }获胜
rival-won = { $name }赢了
tie = 不分胜负
unsolved = 平局：双方都用完了机会
out-of-lives = 机会用完
chart = 双方已填格数随时间的变化
send-answer = 发送应战结果
copy-answer = 复制应战结果
replay = 回放
play-replay = 回放双方对局
stop-replay = 暂停回放
moment = 竞速的时间点

# The spaces keep the score apart from a name that starts with a figure.
score = 你 { $wins }:{ $losses } { $name }

about = 你和每位朋友的战绩
rival-column = 对手
wins = 胜
losses = 负
draws = 平
races = 最近的竞速
your-turn = 轮到你了
none-title = 还没有竞速记录
none-help = 玩完一局后分享成绩，打开链接的人就能和你竞速。
forget-ask = 清除所有竞速记录
forget-title = 清除所有竞速记录？
forget-warning = 战绩和朋友们的对局会被删除，你自己的对局会保留。
forget = 清除
