results = 結果
solved = クリア
lost = ライフ切れ
new-record = 新記録
details = 詳細
code = 問題コード
copy-code = コードをコピー
copied = コピーしました
not-copied = コピーできませんでした。テキストを選択してコピーしてください。
to-the-calendar = カレンダー
play-again = 再挑戦
headline = { $outcome }・{ $time }
another =
    { $level ->
        [easy] 初級をもう1問
        [medium] 中級をもう1問
        [hard] 上級をもう1問
       *[insane] 難問をもう1問
    }
another-newspaper = 新聞風をもう1問
another-killer = キラーをもう1問
another-jigsaw = ジグソーをもう1問
another-diagonal = 対角線をもう1問
another-small = { $size }をもう1問
faster = 自己平均より{ $gap }速い
average = 自己平均と同じ
slower = 自己平均より{ $gap }遅い
under-estimate = 目安の{ $minutes }分より{ $gap }速い
as-estimated = 目安どおり（約{ $minutes }分）
over-estimate = 目安の{ $minutes }分より{ $gap }遅い
try-newspaper = 新聞風を試す
medium-is-too-full = 初期数字は少なめ、新しいテクニックは不要
hard-is-too-technical = 初期数字は上級並み、Wing系は不要
count-line = { LIST($counts, separator: "・") }
mistakes =
    { $count ->
        [0] ノーミス
       *[other] ミス{ $count }回
    }
put-right = 間違いを{ $count }個修正
hints = ヒント{ $count }回
best-time = ベストタイム{ $time }
games = クリア{ $wins }回・失敗{ $losses }回・クリア率{ $rate }%
in-a-row = 連続クリア{ $now }回（最高{ $best }回）
daily-killers = デイリーキラー{ $count }問クリア・最長{ $days }日連続
dailies = この難易度で{ $count }問クリア・最長{ $days }日連続
