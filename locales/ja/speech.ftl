cell-name = { $row }行{ $column }列：{ LIST($parts, separator: "、") }
contents = { LIST($parts, separator: "、") }
empty = 空白
notes = メモ{ LIST($digits, separator: "、") }
corner = 隅メモ{ LIST($digits, separator: "、") }
coloured-note = { $digit }は{ $colour }
given = 初期数字
conflict = ルール違反
wrong = 間違い
doubtful = 要確認
whole-row = { $number }行目：{ LIST($cells, separator: "、") }
whole-column = { $number }列目：{ LIST($cells, separator: "、") }
whole-box = ブロック{ $number }：{ LIST($cells, separator: "、") }
whole-diagonal = 対角線{ $number }：{ LIST($cells, separator: "、") }
whole-region = エリア{ $number }：{ LIST($cells, separator: "、") }
notes-on = メモ、オン
notes-off = メモ、オフ
colours-on = 色分け：キーは1から4
colours-off = 色分けを終了
no-colour-chosen = 色が未選択です
eraser-on = 消しゴム、オン
eraser-off = 消しゴム、オフ
no-empty-cell = ほかに空きマスはありません
selection-cleared = 選択を解除
no-selection = マスが未選択です
given-stays = 初期数字は変更できません
nothing-to-undo = これ以上戻せません
nothing-to-fill = 空きマスはすべてメモ済みです
chain-ended = チェーンを終了
no-candidate = このマスの候補ではありません
too-many-links = リンクが多すぎます
nothing-to-return-to = 戻る先がありません
nothing-to-redo = これ以上進めません
link-from = { $candidate }からリンク
highlighted = { $digit }を強調
highlight-cleared = 強調を解除
selected = { $count }マスを選択中
hint-closed = ヒントを閉じました
offer = { $words }Enterキーで「{ $label }」を実行します。
won = { $time }でクリア
lost = ミス。ライフ切れでゲーム終了です
entered = { $contents }を入力
repeats = { $contents }は重複しています。{ $mistakes }
wrong-sum = { $contents }ではケージの合計が合いません。{ $mistakes }
is-wrong = { $contents }は間違いです。{ $lives }
note-changed =
    { $is-added ->
        [yes] メモ{ LIST($digits, separator: "、") }を追加
       *[no] メモ{ LIST($digits, separator: "、") }を削除
    }
corner-changed =
    { $is-added ->
        [yes] 隅メモ{ LIST($digits, separator: "、") }を追加
       *[no] 隅メモ{ LIST($digits, separator: "、") }を削除
    }
colour-removed = 色を消しました
link-removed = リンクを消しました
bookmark-set = しおりを挟みました
erased = 消しました
filled = メモを記入しました
restarted = 最初の状態に戻しました
returned = しおりに戻りました
position-opened = 局面を開きました
hint-applied = ヒントを適用しました
undone = 戻しました
redone = 進めました
changed-link = { $what }。{ $link }
changed-cells = { $what }。{ $count }マスを変更
changed-cell =
    { $others ->
        [0] { $what }。{ $cell }
       *[other] { $what }。{ $cell }。ほかに{ $others }マスを変更
    }
