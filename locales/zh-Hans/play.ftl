sudoku = 数独
board = 数独盘面
time = 用时
daily = 每日
daily-level = { daily } · { $level }
daily-killer = 每日杀手数独
mistakes = 错误{ $count }次
lives-left = 剩余机会：{ $left }次，共{ $lives }次

pad = 数字和工具
undo = 撤销
redo = 重做
erase = 擦除
notes = 笔记
all-notes = 全部笔记
hint = 提示
finish = 补完
clear-colours = 全清
done = 完成
key = { $digit }，还剩{ $remaining }个
colour-key = { $number }，{ $colour }

classic = 标准
newspaper = 报刊
killer = 杀手
jigsaw = 锯齿
diagonal = 对角线
mini-6 = 6×6
mini-4 = 4×4
kind-and-level = { $kind } · { $level }

easy = 简单
medium = 中等
hard = 困难
insane = 噩梦
beyond-insane = 超级噩梦

unlimited = 不限
three-lives = 3次机会

green = 绿色
purple = 紫色
orange = 橙色
teal = 青色
pink = 粉色
grey = 灰色
