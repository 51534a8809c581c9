last-cell =
    .look = 看看{ $house }：就快填满了。
    .pattern = { $cell }是{ $house }的最后一个空格。
    .reasoning = 每{ FORM($house, "counted") }都要填齐所有数字，而这里只缺{ $digit }。

hidden-single =
    .look = 看看{ $house }：缺少的数字中，有一个只剩一格可填。
    .pattern = { $house }还缺{ $digit }。
    .blockers = 这个{ $digit }不能与{ LIST($blockers) }中的{ $digit }{ $units }。
    .earlier = 前面已经排除了{ LIST($earlier) }中的{ $digit }。
    .reasoning =
        { COUNT($earlier) ->
            [0] { LIST($blockers) }中的{ $digit }排除了{ $house }的其他所有空格，只剩{ $cell }。
           *[other] 除了{ $cell }，{ $house }的空格都不能填{ $digit }。
        }

naked-single =
    .look = 看看{ $house }：有一格只剩一个数字可填。
    .pattern = 在{ $cell }逐一试试每个数字。
    .earlier = 前面的步骤已经排除了这一格的{ LIST($earlier) }。
    .reasoning = 除了{ $digit }，其他数字都不能填在{ $cell }。

house-has = 它所在的{ FORM($house, "kind") }已有{ LIST($digits) }。

size =
    { $count ->
        [2] 两
        [3] 三
       *[4] 四
    }

locked =
    .look = 看看{ $digit }在{ $base }能填在哪里。
    .pattern =
        { $base }的数字{ $digit }只能填在{ LIST($cells, type: "disjunction") }。{ COUNT($cells) ->
            [2] 这两格都在{ $cover }。
            [3] 这三格都在{ $cover }。
           *[other] 这几格都在{ $cover }。
        }
    .reasoning = { $base }的{ $digit }必定在{ LIST($cells, type: "disjunction") }，也就必定落在{ $cover }，而同一{ FORM($cover, "counted") }不能有两个{ $digit }。

naked-subset =
    .look = 在{ $house }找{ $size }个格子，它们合起来只有{ $size }个数字可填。
    .pattern = { $house }的{ LIST($cells) }都只能填{ LIST($digits, type: "disjunction") }。
    .reasoning = 这{ $size }格要填{ $size }个不同的数字，所以{ LIST($cells) }正好用完{ LIST($digits) }。同一{ FORM($house, "counted") }的其他格都不能再填这些数字。

hidden-subset =
    .look = 在{ $house }找{ $size }个数字，它们合起来只有{ $size }个位置可填。
    .pattern = { $house }的数字{ LIST($digits) }都只能填在{ LIST($cells) }这{ $size }格。
    .reasoning = 这{ $size }个数字各占一格，所以{ LIST($digits) }正好占满{ LIST($cells) }，那里容不下别的数字了。

fish =
    .look = 看看{ $digit }在{ $base }能填在哪里。
    .pattern = 在{ $base }，能填{ $digit }的位置都落在{ $cover }。
    .reasoning = { $base }各需要一个{ $digit }，而且彼此不能{ FORM($cover, "same") }。

x-wing = 在{ $base }，数字{ $digit }只有这些位置：{ LIST($places, separator: "；") }。它们都落在{ $cover }。
fish-two-ways = 这样，要么填在{ LIST($one) }，要么填在{ LIST($other) }。无论如何，{ $cover }的{ $digit }都在这些格子里，别处不能再有。
fish-many-ways = { $size }个{ $digit }正好占满这{ $size }{ FORM($cover, "kind") }。无论怎么填，{ $cover }的{ $digit }都在标出的格子里，别处不能再有。
places-in-line = { $line }的{ LIST($cells, type: "disjunction") }

wing =
    .look = 在{ $house }找一个有{ $size }个候选数的格子，它无论填哪个，都能推出某一格是{ $digit }。
    .pattern = { $pivot }是{ LIST($options, type: "disjunction") }。{ LIST($pincers, separator: "；") }。

wing-pincer = 与它{ FORM($house, "same") }的{ $cell }是{ LIST($options, type: "disjunction") }

wing-reasoning =
    如果{ $pivot }是{ $first-link }，{ $first }就是{ $digit }；如果{ $pivot }是{ $second-link }，{ $second }就是{ $digit }{ $pivot-has-digit ->
        [yes] ；否则{ $pivot }自己就是{ $digit }。无论如何，{ $pivot }、{ $first }和{ $second }中至少有一格是{ $digit }。
       *[no] 。无论如何，{ $first }和{ $second }中至少有一格是{ $digit }。
    }

colouring =
    .look = 看看{ $digit }在哪些行、列、宫里恰好有两个位置，从{ $house }开始顺着找。
    .pattern = 下面每一对格子，都是{ $digit }在某行、某列或某宫仅有的两个位置：{ LIST($pairs) }。给每对的两格染上不同的颜色：{ LIST($circles) }画蓝色圆圈，{ LIST($squares) }画橙黄色方框。
    .reasoning = 每一对里恰好有一格是{ $digit }，所以要么圆圈全是{ $digit }，要么方框全是{ $digit }。

colouring-pair = { $from }–{ $to }
colour-sees-itself = 但画圆圈的{ LIST($cells) }都在{ $house }，那里不能有两个{ $digit }。可见圆圈都不是{ $digit }。
sees-both-colours = 这样，同时看到两种颜色的格子都不能填它：{ LIST($sightings, separator: "；") }。

xy-chain =
    .look = 找一条链，链上每格都只有两个候选数。它从{ $house }开始，两端都可能是{ $digit }。
    .pattern = 链上每一格都与下一格{ $units }：{ LIST($options, separator: "；") }。
    .reasoning = 如果{ $first }不是{ $digit }，它就是{ $link }。那么{ LIST($forced, separator: "，进而") }，最后{ $last }是{ $digit }。无论如何，{ $first }和{ $last }中至少有一格是{ $digit }。

cell-is = { $cell }是{ LIST($digits, type: "disjunction") }

place = 所以{ $cell }是{ $digit }。
remove = 因此删去{ LIST($removals, separator: "，", last: "，以及") }。
removal = { LIST($cells) }中的{ LIST($digits) }
remove-seeing =
    { LIST($sightings, separator: "；") }。{ COUNT($sightings) ->
        [1] 所以它不能是{ $digit }。
       *[other] 所以它们都不能是{ $digit }。
    }
sighting = { $cell }{ LIST($seen, separator: "、") }
shared-house = 与{ $cell }{ FORM($house, "same") }
