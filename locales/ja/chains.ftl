two-links =
    .look = { $first-house }と{ $second-house }で、{ $digit }が入る場所に注目しましょう。
    .pattern = { $first-house }で{ $digit }が入るのは、{ LIST($start, separator: "か") }か{ LIST($near, separator: "か") }だけです。{ $second-house }では、{ LIST($second-places, separator: "か") }だけです。{ LIST($near, separator: "・") }と{ LIST($far, separator: "・") }は同じ{ FORM($bridge, "kind") }にあります。
    .reasoning = { LIST($start, separator: "・") }が{ $digit }でなければ、{ LIST($near, separator: "か") }が{ $digit }です。すると{ LIST($far, separator: "・") }に{ $digit }は入らないので、{ LIST($end, separator: "か") }が{ $digit }です。どちらにしても、{ LIST($ends, separator: "か") }に{ $digit }が入ります。

w-wing =
    .look = 候補が{ LIST($pair, separator: "・") }だけのマスを二つ探し、{ $house }で{ $link }が入る場所に注目しましょう。
    .pattern = { $first }も{ $last }も、候補は{ LIST($pair, separator: "・") }だけです。{ $house }で{ $link }が入るのは、{ $near }か{ $far }だけです。{ $near }は{ $first }と同じ{ FORM($near-house, "kind") }に、{ $far }は{ $last }と同じ{ FORM($far-house, "kind") }にあります。
    .reasoning = { $near }が{ $link }なら、{ $first }は{ $digit }です。{ $far }が{ $link }なら、{ $last }は{ $digit }です。どちらにしても、{ $first }か{ $last }に{ $digit }が入ります。

chain =
    .look =
        { $is-one-digit ->
            [yes] { $digit }の入る場所が少ない行・列・ブロックをたどりましょう。出発点は{ $house }です。
           *[no] 二択がつながるチェーンを探しましょう。出発点は{ $house }の{ $digit }です。
        }
    .pattern = { LIST($start, separator: "・") }に{ $digit }が入る場合と、入らない場合に分けて考えます。入らないとどうなるか、チェーンをたどってみましょう。

ends-at-start = { LIST($start, separator: "・") }は{ $digit }ではないと仮定したのに、逆の結論になりました。よって、{ LIST($start, separator: "か") }が{ $digit }です。
ends-in-loop = { LIST($start, separator: "・") }が{ $digit }でなければ{ LIST($end, separator: "か") }が{ $end-digit }になり、それがまた出発点の候補を消します。このチェーンはループしていて、どのリンクから始めても成り立ちます。つまり、「{ LIST($proved, separator: "」「") }」が確定します。
ends-on-one-digit = つまり、{ LIST($start, separator: "・") }が{ $digit }でなければ、{ LIST($end, separator: "か") }が{ $digit }です。どちらにしても、{ LIST($ends, separator: "か") }に{ $digit }が入ります。
ends-on-two-digits = つまり、「{ LIST($start, separator: "か") }が{ $digit }」と「{ LIST($end, separator: "か") }が{ $end-digit }」の少なくとも一方が成り立ちます。
loop-proves = { LIST($cells, separator: "か") }が{ LIST($digits, separator: "か") }
clash = { LIST($other, separator: "か") }が{ $digit }なら、同じ{ FORM($house, "kind") }の{ $cell }に{ $digit }は入りません。{ $cell }が{ $own }の場合も、やはり{ $digit }は入りません。
legend = 青い丸はそのとき入る数字、オレンジの四角は入らない数字です。
suppose-not = { LIST($cells, separator: "・") }は{ $digit }ではないと仮定します。
weak-in-house = { LIST($before, separator: "か") }が{ $digit }なので、同じ{ FORM($house, "kind") }の{ LIST($cells, separator: "・") }に{ $digit }は入りません。
weak-in-cell = { LIST($before, separator: "か") }は{ $digit }なので、{ $other }ではありません。
strong-in-house = すると、{ $house }で{ $digit }が入るのは{ LIST($cells, separator: "か") }だけです。
strong-in-cell = { $cell }に残る候補は{ $digit }だけなので、{ $cell }は{ $digit }です。
