refutation =
    .look = 簡単なパターンはもうありません。{ $house }に{ $digit }を仮に置いて、その先を調べましょう。
    .pattern =
        { $cell }に{ $digit }は入るでしょうか？入れると何が決まるか、マスを一つずつたどります。{ $is-nested ->
            [yes] 途中で、ほかの数字も試して除外する必要があります。
           *[no] { "" }
        }
    .reasoning = { $cell }に{ $digit }を入れると、必ず矛盾が起きます。

cases-of-cell =
    .look = 簡単なパターンはもうありません。{ $house }のあるマスで候補を一つずつ試し、結果を比べましょう。
    .pattern = { $cell }は必ず{ LIST($digits, separator: "か") }です。順にたどると、どのケースも同じ結論になります。
    .reasoning = { $cell }は必ず{ LIST($digits, separator: "か") }で、どのケースでも{ LIST($lost, separator: "、") }は候補から外れます。

cases-of-house =
    .look = 簡単なパターンはもうありません。{ $house }で{ $digit }が入る場所を一つずつ試し、結果を比べましょう。
    .pattern = { $house }の{ $digit }は、必ず{ LIST($cells, separator: "か") }に入ります。順にたどると、どのケースも同じ結論になります。
    .reasoning = { $house }の{ $digit }は必ず{ LIST($cells, separator: "か") }に入り、どのケースでも{ LIST($lost, separator: "、") }は候補から外れます。

lost-candidate = { $cell }の{ $digit }
legend = オレンジの四角は仮定した数字、青い丸はそこから決まる数字です。
suppose =
    { $is-inner ->
        [yes] ここで寄り道です。さらに{ $cell }に{ $digit }は入るでしょうか？入ると仮定します。
       *[no] { $cell }が{ $digit }だと仮定します。
    }
case = ケース{ $number }：{ $cell }が{ $digit }だと仮定します。
cell-blocked = このとき{ $cell }に入らないのは、{ LIST($blocked, separator: "、") }です。
house-blocked = { $house }で{ $digit }が入らないのは、{ LIST($blocked, separator: "、") }です。
forced = 残るのは一通りで、{ $cell }が{ $digit }です。
dead-end =
    { $is-house ->
        [yes] 入る場所がなくなり、矛盾します。
       *[no] 入る数字がなくなり、矛盾します。
    }
take-back = よって、{ $cell }は{ $digit }ではありません。この仮定と、そこから決まったことをすべて取り消します。
end-of-case = このケースでは、{ LIST($blocked, separator: "。また、") }。
blocked-digits = { LIST($digits, separator: "・") }（{ $reason }）
blocked-places = { LIST($cells, separator: "・") }（{ $reason }）
blocked-candidates = { LIST($cells, separator: "・") }に{ LIST($digits, separator: "・") }は入りません（{ $reason }）
because-filled = { $digit }で埋まっているため
because-seen = { $cell }が{ $digit }のため
because-dead-end = 矛盾が起きたため
