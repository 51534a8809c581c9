place = { $digit }を入れる
remove = メモ{ LIST($digits, separator: "・") }を消す
remove-many = まとめて消す

wrong-entries =
    .title = 間違った数字
    .what = 間違った数字が{ COUNT($entries) }個あります。先に進む前に直しましょう。
    .where = { LIST($entries, separator: "、") }が間違っています。
    .remedy = { LIST($entries, separator: "、") }を消すか、間違える前まで戻しましょう。戻すとその後の手も消えますが、この操作は取り消せます。
    .button = 消す

wrong-entry = { $cell }の{ $digit }

lost-notes =
    .title = メモの抜け
    .what = 次のステップで使うマスのメモに、正解の数字がありません。
    .where = { LIST($cells, separator: "・") }のメモから、正解の数字が抜けています。
    .remedy = { LIST($cells, separator: "・") }にまだ入る可能性のある数字を、すべて書き足しましょう。
    .button = メモを追加

beyond =
    .title = テクニックでは進めません
    .what = Nonetで学べるテクニックでは、これ以上数字が決まりません。マスを一つ開けて、答えを見られます。
    .where = { $cell }の数字がわかれば、いちばんの手がかりになります。
    .remedy = { $cell }に正解の数字をそのまま入れます。そのあと、もう一度テクニックを試しましょう。
    .button = マスを開ける
