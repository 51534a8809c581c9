no-games-help = 玩完一局，就能在这里看到它需要哪些技巧，以及你是怎么攻克的。
title = 你的技巧
needed = 需要它的局数
unaided = 独立攻克
time = 通常用时
less-help = 最近求助少了
more-help = 最近求助多了
faster = 最近更快了
slower = 最近变慢了
steady = 没有明显变化
no-trend = 局数太少，看不出趋势
what-next = 接下来学什么
next-in-line = 这是你学习路线上的下一项。
nothing-to-suggest = 有练习的技巧你都掌握了，也没有哪种总让你卡住。
basis =
    { $games ->
        [1] 根据你的上一局。
       *[other] 根据你最近的{ $games }局。
    }
method = 如果某种技巧是推出下一个数字时最难的一步，就算这一局需要它。随后填对了数字就算攻克，但这不能证明你真的用了它。用时不含写笔记的时间。满{ $games }局才会显示趋势。

needed-hints =
    { $games ->
        [1] 上一次遇到这一步时，你用了提示。
       *[other] 最近遇到这一步的{ $games }局中，你有{ $times }局在这里用了提示。
    }
missed =
    { $games ->
        [1] 上一次遇到这一步时，你填错了数字。
       *[other] 最近遇到这一步的{ $games }局中，你有{ $times }局在这里填错了数字。
    }
was-slow =
    { $games ->
        [1] 上一次遇到这一步时，你卡了至少{ $length }。
       *[other] 最近遇到这一步的{ $games }局中，你有{ $times }局在这里卡了至少{ $length }。
    }
