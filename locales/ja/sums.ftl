look-at-cage =
    .last = { $house }にある合計{ $sum }のケージに注目しましょう。あと少しで埋まります。
    .combination = { $house }にある合計{ $sum }のケージに注目しましょう。この合計を作れる数字は限られます。
    .candidates = { $house }にある合計{ $sum }のケージに注目しましょう。合計に合わない候補があります。
    .claim = { $house }にある合計{ $sum }のケージに注目しましょう。必ず入る数字があります。

look-at-area =
    .one = { $area }のケージを足してみましょう。半端になるマスは一つだけです。
    .several = { $area }のケージを足してみましょう。半端になるマスはわずかです。
    .split = { $area }のケージを足してみましょう。内側にも外側にも空きマスがあるケージは一つだけです。
    .difference = { $area }のケージを足して、内側に残るマスと外にはみ出すマスを比べましょう。

blocks = { LIST($houses, separator: "・") }

cage-rest =
    { COUNT($digits) ->
        [0] 合計{ $sum }のケージのマスは、{ LIST($cells, separator: "・") }です。
       *[other] 合計{ $sum }のケージには、すでに{ LIST($digits, separator: "・") }があります。空きマスは{ LIST($cells, separator: "・") }だけです。
    }

area-total =
    { $count ->
        [1] { $area }の数字を足すと{ $total }です。
       *[other] { $area }の数字をすべて足すと{ $total }です。
    }

cages-total =
    { COUNT($sums) ->
        [1] これを、合計{ $total }のケージと比べます。
       *[other] これを、合計がそれぞれ{ LIST($sums, separator: "、") }のケージ（合わせて{ $total }）と比べます。
    }

filled-in =
    { COUNT($digits) ->
        [1] 内側には、そのほかに{ $total }が入っています。
       *[other] 内側には、そのほかに{ LIST($digits, separator: "・") }（合わせて{ $total }）が入っています。
    }

filled-out =
    { COUNT($digits) ->
        [1] 足したケージには、外側の{ $total }も含まれます。
       *[other] 足したケージには、外側の{ LIST($digits, separator: "・") }（合わせて{ $total }）も含まれます。
    }

innies = 内側に残る空きマスは{ LIST($cells, separator: "・") }だけです。
outies = 外にはみ出す空きマスは{ LIST($cells, separator: "・") }だけです。

leaves =
    { $is-cage ->
        [yes] このケージでは、{ $sum-of } = { $equation }です。
       *[no] 差を取ると、{ $sum-of } = { $equation }です。
    }

one-combination = ケージに同じ数字は入らないので、組み合わせは{ $set }しかありません。
ways = 今の候補では、{ $sum-of }は「{ LIST($ways, separator: "」か「") }」しかありません。
sets = 今の候補で作れる組み合わせは、順不同で「{ LIST($sets, separator: "」か「") }」だけです。
misfits = { LIST($misfits, separator: "、", last: "、または") }だと、残りの数字をほかのマスに入れられません。
digits-in = { $cell }が{ LIST($digits, separator: "か") }
impossible = { LIST($cases, separator: "、") }になるはずですが、今の候補では重複なしに作れません。
impossible-case = { $supposed }なら{ $sum-of }は{ LIST($totals, separator: "か") }
holds = いずれにしても、{ LIST($cells, separator: "か") }に{ $digit }が入ります。
held-against = { LIST($houses, separator: "、") }に入る{ $digit }は、それ一つだけです。
needs = { $house }で{ $digit }が入るのは、{ LIST($cells, separator: "か") }だけです。つまり、このケージの{ $digit }はそこに入り、ほかのマスには入りません。

killer-pair =
    .look = { $house }で、{ LIST($digits, separator: "か") }が必ず入るケージを探しましょう。
    .pattern = { $first }{ $second }
    .reasoning = つまり、どちらにも{ LIST($digits, separator: "か") }が入り、その場所は{ $house }に限られます。この二つで両方の数字を使い切るので、同じ{ FORM($house, "kind") }のほかのマスには入りません。

cage-holder = 合計{ $sum }のケージの空きマス{ LIST($cells, separator: "・") }に入るのは、「{ LIST($sets, separator: "」か「") }」だけです。
cell-holder = { $cell }の候補は{ LIST($digits, separator: "・") }だけです。

leftovers =
    .look =
        { $count ->
            [1] { $lines }と、そこに大部分が重なるエリアを比べましょう。
           *[other] { $lines }と、そこに大部分が重なる{ $count }つのエリアを比べましょう。
        }
    .pattern =
        { $count ->
            [1] どちらにも、各数字が一つずつ入ります。
           *[other] どちらにも、各数字が同じ個数ずつ入ります。
        }{ LIST($innies, separator: "・") }は{ $lines }だけに、{ LIST($outies, separator: "・") }はエリアだけに含まれます。
    .reasoning = ほかのマスはすべて共通なので、この残り同士には同じ数字が入ります。{ LIST($innies, separator: "・") }に入りうるのは{ LIST($inside, separator: "・") }だけ、{ LIST($outies, separator: "・") }に入りうるのは{ LIST($outside, separator: "・") }だけです。

weak-in-cage = { LIST($before, separator: "・") }が{ $digit }なので、{ LIST($cells, separator: "・") }に{ $other }は入りません。同じケージのこの二つは、足して{ $total }になるはずだからです。
excluded = ほかのマスに残る候補では、{ $cell }が{ LIST($digits, separator: "か") }だと、ケージの合計が{ $sum }になりません。
because-of-sum = ケージの合計が合わないため
