refutation =
    .look = 已经没有简单的结构了。在{ $house }试填{ $digit }，看看能推出什么。
    .pattern =
        { $cell }可能是{ $digit }吗？{ $is-nested ->
            [yes] 一格一格往下推，看看会有什么结果。途中还需要试填并排除其他数字。
           *[no] 一格一格往下推，看看会有什么结果。
        }
    .reasoning = 在{ $cell }填{ $digit }，必然会出现矛盾。

cases-of-cell =
    .look = 已经没有简单的结构了。在{ $house }找一格，逐一试填它的候选数，比较推出的结果。
    .pattern = { $cell }只能是{ LIST($digits, type: "disjunction") }。逐一推下去，每种情况都会得出同一个结论。
    .reasoning = { $cell }只能是{ LIST($digits, type: "disjunction") }，而无论哪种情况，都能推出{ LIST($lost, separator: "，") }。

cases-of-house =
    .look = 已经没有简单的结构了。逐一试试{ $digit }在{ $house }的每个位置，比较推出的结果。
    .pattern = { $house }的{ $digit }只能填在{ LIST($cells, type: "disjunction") }。逐一推下去，每种情况都会得出同一个结论。
    .reasoning = { $house }的{ $digit }只能填在{ LIST($cells, type: "disjunction") }，而无论哪种情况，都能推出{ LIST($lost, separator: "，") }。

lost-candidate = { $cell }不是{ $digit }
legend = 橙黄色方框是假设的数字，蓝色圆圈是由此推出的数字。

suppose =
    { $is-inner ->
        [yes] 在此基础上再问一句：{ $cell }可能是{ $digit }吗？先假设它是。
       *[no] 假设{ $cell }是{ $digit }。
    }
case = 第{ $number }种情况：假设{ $cell }是{ $digit }。
cell-blocked = 现在{ $cell }{ LIST($blocked, separator: "；也") }。
house-blocked = { $house }的{ $digit }{ LIST($blocked, separator: "；也") }。
forced = 只剩一种可能：{ $cell }是{ $digit }。
dead-end =
    { $is-house ->
        [yes] 这个数字无处可填，出现矛盾。
       *[no] 这一格没有数字可填，出现矛盾。
    }
take-back = 所以{ $cell }不是{ $digit }。收回这个假设，以及由它推出的一切。
end-of-case = 在这种情况下，{ LIST($blocked, separator: "；") }。

blocked-digits = 不能是{ LIST($digits, type: "disjunction") }，{ $reason }
blocked-places = 不能填在{ LIST($cells, type: "disjunction") }，{ $reason }
blocked-candidates = { LIST($cells) }不能是{ LIST($digits, type: "disjunction") }，{ $reason }
because-filled = 因为该格已是{ $digit }
because-seen = 因为{ $cell }是{ $digit }
because-dead-end = 因为前面已推出矛盾
