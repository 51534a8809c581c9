lesson = レッスン
close = ヒントを閉じる
searching = いちばん簡単な手を探しています…盤面を操作すると中止します。
previous-link = 前のリンク
next-link = 次のリンク
conclusion = 結論
reveal = 1マス開ける
show = 見る
explain = 解説
link =
    { $place ->
        [0] 全{ $count }リンク
       *[other] リンク{ $place }/{ $count }
    }
rewind = { $moves }手戻す
nothing-to-check = 答え合わせする数字がまだありません。
all-right = ここまではすべて正解です。
wrong-digits = 間違った数字が{ $count }個あります。
