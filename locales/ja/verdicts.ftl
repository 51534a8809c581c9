correct = 正解
nothing-marked = 回答がありません
nearly-there = あと少し
another-technique = 別のテクニック
not-proved = 根拠が足りません
incorrect = 不正解
still-stuck = 正しいですが、まだ進めません
enter-a-digit = 空きマスを選んでから、そこに入る数字を選びましょう。
strike-a-note = マスを選んでから、メモから消す数字を選びましょう。
incomplete = ここまでは正解です。同じパターンで、あと{ $missing }個のメモを消せます。
repeats = { $house }にはすでに{ $digit }があるので、{ $cell }に{ $digit }は入りません。
not-a-candidate = { $cell }のメモに{ $digit }はありません。
removes-the-solution = { $digit }は{ $cell }の正解なので、どのテクニックでも消せません。パターンを作るメモではなく、パターンで除外されるメモを消しましょう。
guess =
    { $is-true ->
        [yes] { $cell }は確かに{ $digit }になりますが、今の段階では勘にすぎません。
       *[no] { $cell }は{ $digit }ではありません。
    }
not-the-only-place = その行にも列にもブロックにも、{ $digit }の入る場所がまだほかにあります。
not-the-only-candidate = このマスには、まだ{ LIST($others, separator: "・") }も入る可能性があります。
other-technique =
    { $is-placed ->
        [yes] 確かに{ $cell }は{ $digit }ですが、それがわかるテクニックは「{ $other }」です。
       *[no] 確かに{ $cell }は{ $digit }ではありませんが、それがわかるテクニックは「{ $other }」です。
    }ここでは「{ $taught }」を探しましょう。
unproved = 確かに{ $cell }は{ $digit }ではありませんが、このテクニックからはわかりません。その印を外して、パターンを見直しましょう。
unproved-by-any = 確かに{ $cell }は{ $digit }ではありませんが、簡単なステップではわかりません。その印を外して、もう一度探しましょう。
leads-nowhere = そのステップ（{ $technique }）は正しいのですが、数字は決まりません。突破口になるステップを探しましょう。
not-the-sum = どの合計を使っても、このマスはその数字に決まりません。
