finned-fish =
    .look = 看看{ $digit }在{ $base }能填在哪里。
    .pattern = 在{ $base }，能填{ $digit }的位置都落在{ $cover }，只有{ LIST($fin) }例外，这就是“鱼鳍”。
    .reasoning = 如果{ $digit }不在鱼鳍{ LIST($fin) }上，{ $base }的{ $digit }就会分别占住{ $cover }，这些{ FORM($cover, "kind") }的其他格都不能再填。如果它在鱼鳍上，{ $house }的其他格就不能再填。两种情况下，{ LIST($losers) }都不能是{ $digit }。

almost-locked =
    .look = 在{ LIST($houses) }找两组格子，每组可填的数字都比格子数多一个。
    .pattern = 一组是{ $first }；另一组是{ $second }。每组的数字都比格子多一个，所以恰好有一个用不上。
    .reasoning =
        { COUNT($links) ->
            [1] 两组不能都有{ LIST($links) }：{ LIST($clashes, separator: "；") }。所以必有一组不用{ LIST($links) }，而用上它其余的全部数字。
           *[other] { LIST($links) }都不能同时出现在两组里：{ LIST($clashes, separator: "；") }。所以每组各舍去{ LIST($links) }中的一个，而用上其余的全部数字。
        }无论如何，{ LIST($certain, separator: "；") }。一个格子如果能看到某个数字的上述所有位置，就不能填这个数字。

group =
    { COUNT($cells) ->
        [1] 单独一格{ LIST($cells) }，只能填{ LIST($digits, type: "disjunction") }
       *[other] { $house }的{ LIST($cells) }，只能填{ LIST($digits, type: "disjunction") }
    }
group-clash = { LIST($one, type: "disjunction") }填了{ $digit }，{ LIST($other) }就不能填{ $digit }
group-holds =
    { COUNT($cells) ->
        [1] { LIST($cells) }一定是{ $digit }
       *[other] { LIST($cells) }中必有一格是{ $digit }
    }

rectangle =
    .look = 在{ LIST($boxes) }找四个构成矩形、都可能填{ LIST($digits, type: "disjunction") }的格子。
    .pattern = { LIST($cells) }构成一个矩形，只占两行、两列、两宫。{ LIST($floor) }都只能填{ LIST($digits, type: "disjunction") }。
    .reasoning = 如果四个角填的都是{ LIST($digits) }，把这两个数字互换，就会得到第二个解。

rectangle-one-corner = 但题目只有一个解，所以{ $cell }必须填别的数字。
rectangle-one-extra = 但题目只有一个解，所以{ LIST($roof) }中必有一格填{ $extra }，这是它们唯一多出的候选数。同时看到这两格的格子不能是{ $extra }。

rectangle-subset =
    .pattern = { $house }的{ LIST($partners) }只能填{ LIST($theirs, type: "disjunction") }。
    .reasoning = 但题目只有一个解，所以{ LIST($roof) }中必有一格填{ LIST($extras, type: "disjunction") }。这一格加上{ LIST($partners) }，正好用完{ $house }的{ LIST($digits) }。

rectangle-confined = 但题目只有一个解，所以{ LIST($roof) }中必有一格填别的数字。另一格则是{ $digit }，因为它在{ $house }没有别的位置。这样，两格都容不下{ LIST($other) }了。

bug =
    .look = 每个空格都有两个候选数，只有一格例外。到{ $house }找找它。
    .pattern = 只有{ $cell }有三个候选数：{ LIST($options) }。在它所在的行、列、宫里，{ $digit }各有三个位置。除此之外，每行、每列、每宫所缺的数字都恰好有两个位置。
    .reasoning = 如果{ $cell }不是{ $digit }，所有的选择就都是二选一。这时把每个空格都换成它的另一个数字，就会得到第二个解。但题目只有一个解，所以{ $cell }是{ $digit }。
