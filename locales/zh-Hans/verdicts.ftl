correct = 答对了
nothing-marked = 还没有作答
nearly-there = 就差一点
another-technique = 这是另一种技巧
not-proved = 依据不足
incorrect = 不对
still-stuck = 没错，但还不够

enter-a-digit = 先选一个空格，再选要填的数字。
strike-a-note = 先选一个格子，再选要从笔记中划掉的数字。

incomplete = 目前都对，但这个结构还能再删去{ $missing }个笔记。
repeats = { $cell }不能是{ $digit }：{ $house }已经有{ $digit }了。
not-a-candidate = { $cell }的笔记里没有{ $digit }。
removes-the-solution = { $digit }正是{ $cell }的答案，任何技巧都删不掉它。要划掉的是被结构排除的笔记，而不是构成结构的笔记。
guess =
    { $is-true ->
        [yes] { $cell }最后确实是{ $digit }，但现在这样填只能算猜。
       *[no] { $cell }不是{ $digit }。
    }
not-the-only-place = { $digit }在这一行、这一列和这一宫里都还有别的位置。
not-the-only-candidate = 这一格还可能是{ LIST($others, type: "disjunction") }。
other-technique =
    { $is-placed ->
        [yes] { $cell }确实是{ $digit }，但这是用“{ $other }”推出来的。
       *[no] { $cell }确实不是{ $digit }，但这是用“{ $other }”推出来的。
    }这次要找的是“{ $taught }”。
unproved = { $cell }确实不是{ $digit }，但用这种技巧推不出来。取消这个标记，再检查一下结构。
unproved-by-any = { $cell }确实不是{ $digit }，但没有简单的步骤能推出这一点。取消这个标记，再找找看。
leads-nowhere = 这一步成立（{ $technique }），但由它推不出任何数字。再找找能打开局面的一步。
not-the-sum = 没有哪个总和能算出这一格正好是这个数字。
