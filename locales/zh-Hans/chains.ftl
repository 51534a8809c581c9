two-links =
    .look = 看看{ $digit }在{ $first-house }和{ $second-house }分别能填在哪里。
    .pattern = { $first-house }的{ $digit }只能填在{ LIST($start, type: "disjunction") }或{ LIST($near, type: "disjunction") }，{ $second-house }的{ $digit }只能填在{ LIST($second-places, type: "disjunction") }。其中{ LIST($near, separator: "、") }与{ LIST($far, separator: "、") }{ FORM($bridge, "same") }。
    .reasoning = 如果{ LIST($start) }不是{ $digit }，{ LIST($near, type: "disjunction") }就是{ $digit }。这样{ LIST($far) }就不是{ $digit }，于是{ LIST($end, type: "disjunction") }是{ $digit }。无论如何，{ LIST($ends) }中至少有一格是{ $digit }。

w-wing =
    .look = 找出两个都只能填{ LIST($pair, type: "disjunction") }的格子，再看看{ $link }在{ $house }能填在哪里。
    .pattern = { $first }和{ $last }都只能填{ LIST($pair, type: "disjunction") }。{ $house }的{ $link }只能填在{ $near }或{ $far }。{ $near }与{ $first }{ FORM($near-house, "same") }，{ $far }与{ $last }{ FORM($far-house, "same") }。
    .reasoning = 如果{ $near }是{ $link }，{ $first }就是{ $digit }；如果{ $far }是{ $link }，{ $last }就是{ $digit }。无论如何，{ $first }和{ $last }中至少有一格是{ $digit }。

chain =
    .look =
        { $is-one-digit ->
            [yes] 看看{ $digit }在哪些行、列、宫里位置不多，从{ $house }开始顺着找。
           *[no] 找一条由“二选一”连成的链，起点是{ $house }的{ $digit }。
        }
    .pattern = { LIST($start, type: "disjunction") }可能是{ $digit }，也可能不是。顺着链看看，如果不是会怎样。

ends-at-start = 假设{ LIST($start) }不是{ $digit }，却推出了相反的结果。可见{ LIST($start, type: "disjunction") }就是{ $digit }。
ends-in-loop = 如果{ LIST($start) }不是{ $digit }，{ LIST($end, type: "disjunction") }就是{ $end-digit }，而这又排除了起点。这条链首尾成环，从任何一个环节出发都成立。因此可以确定：{ LIST($proved, separator: "；") }。
ends-on-one-digit = 可见，如果{ LIST($start) }不是{ $digit }，{ LIST($end, type: "disjunction") }就是{ $digit }。无论如何，{ LIST($ends) }中至少有一格是{ $digit }。
ends-on-two-digits = 可见，“{ LIST($start, type: "disjunction") }是{ $digit }”和“{ LIST($end, type: "disjunction") }是{ $end-digit }”至少有一个成立。
loop-proves = { LIST($cells, type: "disjunction") }是{ LIST($digits, type: "disjunction") }
clash = 如果{ LIST($other, type: "disjunction") }是{ $digit }，同一{ FORM($house, "counted") }的{ $cell }就不能是{ $digit }；如果{ $cell }是{ $own }，它当然也不是{ $digit }。
legend = 蓝色圆圈是此时要填的数字，橙黄色方框是此时不能填的数字。

suppose-not =
    { COUNT($cells) ->
        [1] 假设{ LIST($cells) }不是{ $digit }。
       *[other] 假设{ LIST($cells) }都不是{ $digit }。
    }
weak-in-house = 既然{ LIST($before, type: "disjunction") }是{ $digit }，同一{ FORM($house, "counted") }的{ LIST($cells) }就不能是{ $digit }。
weak-in-cell = 既然{ LIST($before, type: "disjunction") }是{ $digit }，它就不是{ $other }。
strong-in-house = 于是{ $house }的{ $digit }只能填在{ LIST($cells, type: "disjunction") }。
strong-in-cell = { $cell }只剩候选数{ $digit }，所以{ $cell }是{ $digit }。
