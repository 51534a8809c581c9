last-cell =
    .look = { $house }に注目しましょう。あと少しで埋まります。
    .pattern = { $house }の空きマスは{ $cell }だけです。
    .reasoning = どの{ FORM($house, "kind") }にもすべての数字が入ります。ここに足りないのは{ $digit }だけです。

hidden-single =
    .look = { $house }に注目しましょう。入る場所が一つしかない数字があります。
    .pattern = { $house }には、まだ{ $digit }がありません。
    .blockers = { LIST($blockers, separator: "・") }に{ $digit }があるので、それと同じ{ $units }には入りません。
    .earlier = { LIST($earlier, separator: "・") }に{ $digit }が入らないことは、すでにわかっています。
    .reasoning =
        { COUNT($earlier) ->
            [0] { LIST($blockers, separator: "・") }に{ $digit }があるため、{ $house }の空きマスのうち、{ $cell }以外には{ $digit }が入りません。
           *[other] { $house }の空きマスのうち、{ $cell }以外には{ $digit }が入りません。
        }

naked-single =
    .look = { $house }に注目しましょう。入る数字が一つしかないマスがあります。
    .pattern = { $cell }に入る数字を順に調べましょう。
    .earlier = { LIST($earlier, separator: "・") }が入らないことは、すでにわかっています。
    .reasoning = { $cell }には、{ $digit }以外の数字は入りません。

house-has = 同じ{ FORM($house, "kind") }に{ LIST($digits, separator: "・") }があります。

# Counts are in kanji, so that none is taken for a digit of the board.
size =
    { $count ->
        [2] 二つ
        [3] 三つ
       *[4] 四つ
    }

locked =
    .look = { $base }で、{ $digit }が入る場所に注目しましょう。
    .pattern =
        { $base }で{ $digit }が入るのは、{ LIST($cells, separator: "か") }だけです。{ COUNT($cells) ->
            [2] どちらも
           *[other] どれも
        }{ $cover }にあります。
    .reasoning = { $base }の{ $digit }は、必ず{ LIST($cells, separator: "か") }に入ります。それは{ $cover }の{ $digit }でもあり、同じ{ FORM($cover, "kind") }に二つは入りません。

naked-subset =
    .look = { $house }で、候補が合わせて{ $size }しかない{ $size }のマスを探しましょう。
    .pattern = { $house }の{ LIST($cells, separator: "・") }に入るのは、{ LIST($digits, separator: "・") }だけです。
    .reasoning = この{ $size }のマスには別々の数字が{ $size }入るので、{ LIST($cells, separator: "・") }で{ LIST($digits, separator: "・") }を使い切ります。これらの数字は、同じ{ FORM($house, "kind") }のほかのマスには入りません。

hidden-subset =
    .look = { $house }で、同じ{ $size }のマスにしか入らない{ $size }の数字を探しましょう。
    .pattern = { $house }で{ LIST($digits, separator: "・") }が入るのは、{ LIST($cells, separator: "・") }だけです。
    .reasoning = この{ $size }の数字にはマスが一つずつ必要なので、{ LIST($cells, separator: "・") }は{ LIST($digits, separator: "・") }で埋まります。ほかの数字が入る余地はありません。

fish =
    .look = { $base }で、{ $digit }が入る場所に注目しましょう。
    .pattern = { $base }で{ $digit }が入る場所は、すべて{ $cover }にあります。
    .reasoning = { $base }にはそれぞれ{ $digit }が必要で、同じ{ FORM($cover, "kind") }に二つは入りません。

x-wing = { $base }で{ $digit }が入る場所は、{ LIST($places, separator: "、") }だけです。どれも{ $cover }にあります。
fish-two-ways = すると、入り方は「{ LIST($one, separator: "と") }」か「{ LIST($other, separator: "と") }」の二通りです。どちらにしても、{ $cover }の{ $digit }はこれらのマスに入り、ほかのマスには入りません。
fish-many-ways = { $size }の{ $digit }で、{ $size }の{ FORM($cover, "kind") }をすべて使います。どう入っても、{ $cover }の{ $digit }は印の付いたマスに入り、ほかのマスには入りません。
places-in-line = { $line }では{ LIST($cells, separator: "か") }

wing =
    .look = { $house }で、{ $size }の候補のいずれを選んでも、どこかに{ $digit }が決まるマスを探しましょう。
    .pattern = { $pivot }は{ LIST($options, separator: "か") }です。{ $pivot }と{ LIST($pincers, separator: "、") }です。

wing-pincer = 同じ{ FORM($house, "kind") }の{ $cell }は{ LIST($options, separator: "か") }

wing-reasoning =
    { $pivot }が{ $first-link }なら、{ $first }は{ $digit }です。{ $pivot }が{ $second-link }なら、{ $second }は{ $digit }です。{ $pivot-has-digit ->
        [yes] どちらでもなければ、{ $pivot }自身が{ $digit }です。どの場合も、{ $pivot }か{ $first }か{ $second }に{ $digit }が入ります。
       *[no] どちらにしても、{ $first }か{ $second }に{ $digit }が入ります。
    }

colouring =
    .look = { $digit }の入る場所がちょうど二か所の行・列・ブロックをたどりましょう。出発点は{ $house }です。
    .pattern = { LIST($pairs, separator: "、") }はどれも、ある行・列・ブロックで{ $digit }の入る場所がその二つしかないペアです。ペアの二つが別の色になるように、{ LIST($circles, separator: "・") }を青い丸、{ LIST($squares, separator: "・") }をオレンジの四角にします。
    .reasoning = どのペアも片方だけが{ $digit }なので、丸がすべて{ $digit }か、四角がすべて{ $digit }のどちらかです。

colouring-pair = { $from }–{ $to }
colour-sees-itself = ところが、丸の{ LIST($cells, separator: "と") }はどちらも{ $house }にあり、両方に{ $digit }を入れることはできません。つまり、丸はどれも{ $digit }ではありません。
sees-both-colours = そのため、両方の色から見えるマスには入りません。{ LIST($sightings, separator: "、") }にあります。

xy-chain =
    .look = 候補が二つのマスがつながるチェーンを探しましょう。出発点は{ $house }で、両端の候補に{ $digit }があります。
    .pattern = このチェーンのマスは、それぞれ次のマスと同じ{ $units }のどれかにあります。{ LIST($options, separator: "、") }です。
    .reasoning = { $first }は、{ $digit }でなければ{ $link }です。すると{ LIST($forced, separator: "、") }と決まり、{ $last }は{ $digit }になります。どちらにしても、{ $first }か{ $last }に{ $digit }が入ります。

cell-is = { $cell }は{ LIST($digits, separator: "か") }
place = よって、{ $cell }は{ $digit }です。
remove = よって、{ LIST($removals, separator: "、") }を消せます。
removal = { LIST($cells, separator: "・") }から{ LIST($digits, separator: "・") }

remove-seeing =
    { LIST($sightings, separator: "、") }にあります。よって、{ COUNT($sightings) ->
        [1] このマス
       *[other] これらのマス
    }に{ $digit }は入りません。

sighting = { $cell }は{ LIST($seen, separator: "かつ") }
shared-house = { $cell }と同じ{ FORM($house, "kind") }
