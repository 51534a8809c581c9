finned-fish =
    .look = { $base }で、{ $digit }が入る場所に注目しましょう。
    .pattern = { $base }で{ $digit }が入る場所は、はみ出した「フィン」の{ LIST($fin, separator: "・") }を除けば、すべて{ $cover }にあります。
    .reasoning = フィンの{ LIST($fin, separator: "・") }に{ $digit }が入らなければ、{ $base }の{ $digit }は{ $cover }に一つずつ入り、これらの{ FORM($cover, "kind") }のほかのマスには入りません。フィンに入れば、{ $house }のほかのマスには入りません。どちらにしても、{ LIST($losers, separator: "・") }には入りません。

almost-locked =
    .look = { LIST($houses, separator: "と") }で、候補の種類がマスの数より一つだけ多いグループを二つ探しましょう。
    .pattern = 一方のグループは{ $first }、もう一方は{ $second }です。どちらも候補がマスの数より一つ多いので、使わない数字がちょうど一つあります。
    .reasoning =
        { LIST($links, separator: "・") }は、両方のグループに同時には入りません。{ LIST($clashes, separator: "し、") }からです。{ COUNT($links) ->
            [1] そのため、どちらかのグループは{ LIST($links) }を使わず、残りの数字をすべて使います。
           *[other] そのため、どちらのグループも{ LIST($links, separator: "・") }の片方を使わず、残りの数字をすべて使います。
        }どちらにしても、{ LIST($certain, separator: "、") }が入ります。その数字の場所すべてから見えるマスに、同じ数字は入りません。

group =
    { COUNT($cells) ->
        [1] { LIST($cells) }だけ（候補は{ LIST($digits, separator: "・") }）
       *[other] { $house }の{ LIST($cells, separator: "・") }（候補は{ LIST($digits, separator: "・") }）
    }

group-clash = { LIST($one, separator: "か") }が{ $digit }なら{ LIST($other, separator: "・") }に{ $digit }は入らない
group-holds = { LIST($cells, separator: "か") }に{ $digit }

rectangle =
    .look = { LIST($boxes, separator: "と") }で、候補に{ LIST($digits, separator: "・") }を持つマスが作る長方形を探しましょう。
    .pattern = { LIST($cells, separator: "・") }は、二つの行、二つの列、二つのブロックにまたがる長方形です。{ LIST($floor, separator: "・") }の候補は{ LIST($digits, separator: "・") }だけです。
    .reasoning = 四つの角が{ LIST($digits, separator: "と") }だけで埋まると、それを入れ替えた別の答えができてしまいます。

rectangle-one-corner = 答えは一つだけなので、{ $cell }にはそれ以外の数字が入ります。
rectangle-one-extra = 答えは一つだけなので、{ LIST($roof, separator: "か") }には、残る唯一の候補の{ $extra }が入ります。両方から見えるマスに{ $extra }は入りません。

rectangle-subset =
    .pattern = { $house }では、{ LIST($partners, separator: "・") }の候補は{ LIST($theirs, separator: "・") }だけです。
    .reasoning = 答えは一つだけなので、{ LIST($roof, separator: "か") }には{ LIST($extras, separator: "か") }が入ります。そのマスと{ LIST($partners, separator: "・") }で、{ $house }の{ LIST($digits, separator: "・") }を使い切ります。

rectangle-confined = 答えは一つだけなので、{ LIST($roof, separator: "か") }にはそれ以外の数字が入ります。また、{ $house }の{ $digit }はほかに場所がないので、この二つの片方は{ $digit }です。そのため、どちらにも{ LIST($other) }が入る余地はありません。

bug =
    .look = 空きマスは、一つを除いてどれも候補が二つです。例外のマスを{ $house }で探しましょう。
    .pattern = { $cell }だけは、候補が{ LIST($options, separator: "・") }の三つです。{ $digit }の入る場所は、その行・列・ブロックに三つずつあります。それ以外は、どの行・列・ブロックでも、足りない数字の入る場所がちょうど二つずつです。
    .reasoning = { $cell }が{ $digit }でなければ、すべてが二択になります。すると、空きマスをすべてもう一方の数字に替えた別の答えができてしまいます。答えは一つだけなので、{ $cell }は{ $digit }です。
