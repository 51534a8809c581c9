digit-mode = 数字
corner-mode = 角标
centre-mode = 中心
colour-mode = 涂色
link-mode = 连线

whole-cell = 格子
one-note = 笔记
which-note = 给哪个笔记涂色？
note = { one-note }{ $digit }

strong = 强链
weak = 弱链
digit-at = { $digit }（{ $place }）
strong-link = 强链：{ $one }与{ $other }
weak-link = 弱链：{ $one }与{ $other }
