place-a-digit = 找出一处，填入数字。
strike-notes = 划掉能用它排除的笔记。
find-a-step = 找出下一步
place-any-digit = 填入一个你能推出的数字。
not-counted = 结构已经替你画出来了，所以这道题不计入掌握进度。
nothing-due = 今天练完了
nothing-due-help = 明天还有新的练习。如果你在对局中卡住过，会先练那些局面。
keep-going = 继续练
learnt = 你学会了！
learnt-help = 你已在{ $goal }道练习中找到了它。现在到完整的对局里找找看，那里可没有人指路。
how-to-highlight = 先选格子，再选数字。没有选中格子时，按数字会在盘面上高亮它。
digits = 数字
clear = 清除作答
cleared = 已清除作答
colour = 涂色
no-colour = 不涂色
hint = 提示
more = 更多提示
show-answer = 看答案
answer = 答案
check = 检查
resume = 继续作答
next-exercise = 下一题
new-exercise = 新的练习
no-highlight = 已取消高亮
goal = 做对一种技巧的{ $goal }道练习、在实战中攻克它，或自己标为“我会了”，就算掌握。
to-go =
    { $count ->
        [0] 今天练完了
       *[other] 还剩{ $count }道练习
    }
solved =
    { $is-learnt ->
        [yes] 已掌握，做对{ $count }道
       *[no] 已做对{ $count }/{ $goal }
    }

from-your-game = 你在{ DATETIME($day, day: "numeric", month: "long") }的一局中卡在了这里。
stall-done = 你已独立解出，这个局面不会再出现。
stall-comes-back = 这个局面会在{ DATETIME($day, day: "numeric", month: "long") }再次出现，等你独立解出。

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] 已填入{ $digit }
               *[no] 已擦除{ $digit }
            }
       *[no] { $is-on ->
                [yes] 已划掉笔记{ $digit }
               *[no] 已恢复笔记{ $digit }
            }
    }
highlight =
    { $are-notes ->
        [yes] 笔记{ $digit }。
       *[no] 数字{ $digit }。
    }{ COUNT($rows) ->
        [0] 盘面上没有。
       *[other] { LIST($rows, separator: "") }
    }
highlighted-row = 第{ $row }行第{ LIST($columns, separator: "、") }列。
