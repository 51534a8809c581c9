which-digit = 哪个数字可以确定？
which-note = 这个结构能删去哪个笔记？
do-not-guess = 不确定就选“不知道”：碰巧猜对，会让你的起点偏高。
do-not-know = 不知道
option = { $cell }的{ $digit }
found = 学习路线已定好
from-the-start = 还没有技巧记为已掌握。每节课大约只要一分钟。
known =
    { $count ->
        [1] 你已掌握第一种技巧：{ $last }。
       *[other] 前{ $count }种技巧已记为掌握，最后一种是{ $last }。
    }你可以在各节课里更改。
to-the-path = 看看接下来学什么
