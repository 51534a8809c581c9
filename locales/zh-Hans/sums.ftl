look-at-cage =
    .last = 看看{ $house }里总和为{ $sum }的笼：就快填满了。
    .combination = 看看{ $house }里总和为{ $sum }的笼：能凑出这个和的数字不多。
    .candidates = 看看{ $house }里总和为{ $sum }的笼：有些候选数凑不出这个和。
    .claim = 看看{ $house }里总和为{ $sum }的笼：有一个数字必定在里面。

look-at-area =
    .one = 把{ $area }各笼的总和加起来：这些笼与该范围只差一格。
    .several = 把{ $area }各笼的总和加起来：这些笼与该范围只差几格。
    .split = 把{ $area }各笼的总和加起来：只有一个笼在范围内外都有空格。
    .difference = 把{ $area }各笼的总和加起来，再比较里面余下的格子和凸到外面的格子。

blocks = { LIST($houses) }

cage-rest =
    { COUNT($digits) ->
        [0] { LIST($cells) }组成总和为{ $sum }的笼。
       *[other] 总和为{ $sum }的笼里已有{ LIST($digits) }，只剩{ LIST($cells) }还空着。
    }
area-total =
    { $count ->
        [1] { $area }的数字之和是{ $total }。
       *[other] { $area }的数字加在一起是{ $total }。
    }
cages-total =
    { COUNT($sums) ->
        [1] 再看总和为{ $total }的笼。
       *[other] 再看总和分别为{ LIST($sums, separator: "、") }的笼，它们合计{ $total }。
    }
filled-in =
    { COUNT($digits) ->
        [1] 范围内已填的{ $total }还没算进去。
       *[other] 范围内已填的{ LIST($digits) }合计{ $total }，还没算进去。
    }
filled-out =
    { COUNT($digits) ->
        [1] 范围外已填的{ $total }被多算了进去。
       *[other] 范围外已填的{ LIST($digits) }合计{ $total }，被多算了进去。
    }
innies = 范围内余下的空格只有{ LIST($cells) }。
outies = 凸到范围外的空格只有{ LIST($cells) }。
leaves =
    { $is-cage ->
        [yes] 在这个笼里，{ $sum-of } = { $equation }。
       *[no] 求差可得{ $sum-of } = { $equation }。
    }

one-combination = 笼里的数字不能重复，所以唯一的凑法是{ $set }。
ways = 按现有的候选数，{ $sum-of }只能是{ LIST($ways, type: "disjunction") }。
sets = 按现有的候选数，这些格子只能填{ LIST($sets, type: "disjunction") }（不计顺序）。
misfits = 如果{ LIST($misfits, separator: "，或者") }，其他格子就凑不出剩下的部分。
digits-in = { $cell }填{ LIST($digits, type: "disjunction") }
impossible = { LIST($cases, separator: "；") }。但用现有的候选数，要么凑不出，要么会冲突。
impossible-case = 如果{ $supposed }，{ $sum-of }就得是{ LIST($totals, type: "disjunction") }
holds =
    { COUNT($cells) ->
        [1] 无论如何，{ LIST($cells) }一定是{ $digit }。
       *[other] 无论如何，{ LIST($cells) }中必有一格是{ $digit }。
    }
held-against = 这也就是{ LIST($houses) }唯一的{ $digit }。
needs = { $house }的{ $digit }只能填在{ LIST($cells, type: "disjunction") }。所以这个笼的{ $digit }就在那里，不会在别处。

killer-pair =
    .look = 在{ $house }找一找，哪些笼必须用到{ LIST($digits, type: "disjunction") }。
    .pattern = { $first }{ $second }
    .reasoning = 可见两者各含{ LIST($digits) }中的一个，而且都落在{ $house }。它们正好用完这两个数字，同一{ FORM($house, "counted") }的其他格都不能再填。

cage-holder = 总和为{ $sum }的笼里，空格{ LIST($cells) }只能填{ LIST($sets, type: "disjunction") }。
cell-holder = { $cell }只能填{ LIST($digits, type: "disjunction") }。

leftovers =
    .look =
        { $count ->
            [1] 比较{ $lines }和大部分落在其中的那个区域。
            [2] 比较{ $lines }和大部分落在其中的两个区域。
           *[other] 比较{ $lines }和大部分落在其中的{ $count }个区域。
        }
    .pattern =
        { $count ->
            [1] 两者都含每个数字各一次。{ LIST($innies) }只属于{ $lines }，{ LIST($outies) }只属于这个区域。
           *[other] 每个数字在两边出现的次数相同。{ LIST($innies) }只属于{ $lines }，{ LIST($outies) }只属于这些区域。
        }
    .reasoning = 其余格子都是两边共有的，所以各自多出的格子里，数字必定相同。{ LIST($innies) }中只可能有{ LIST($inside, type: "disjunction") }，而{ LIST($outies) }中只可能有{ LIST($outside, type: "disjunction") }。

weak-in-cage = 既然{ LIST($before) }是{ $digit }，{ LIST($cells) }就不能是{ $other }：同笼的这两格相加必须等于{ $total }。
excluded = 如果{ $cell }是{ LIST($digits, type: "disjunction") }，靠其他格剩下的候选数，它所在的笼就凑不出总和{ $sum }。
because-of-sum = 因为那样凑不出所在笼的总和
