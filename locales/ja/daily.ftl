today = 今日
to-today = 今日に戻る
previous-month = 前の月
next-month = 次の月
day-name = { LIST($parts, separator: "。") }
solved-levels = クリア：{ LIST($levels, separator: "、") }
begun-levels = プレイ中：{ LIST($levels, separator: "、") }
in-streak = 連続記録の日
not-begun = 未挑戦
lost = ライフ切れ
solved = クリア
progress = { $filled }/{ $blanks }・{ LIST($details, separator: "・") }
solved-with-time = クリア・{ $time }
solved-in = { $time }でクリア
continue-replay = 再挑戦を続ける
replay-rule = 再挑戦しても、この結果は変わりません。
streak-rule = 毎日、6問のうちどれか1問を解けば連続記録が続きます。日付が変わる前に始めれば、解き終えるのはあとでもかまいません。問題は全員共通で、過去の問題も遊べます。
days = { $count }日
on-hold = 保留中
rescue =
    { $days ->
        [0] 昨日の問題から、まだ連続記録を始められます。
       *[other] { $days }日連続の記録は、まだつなげられます。
    }
finish-yesterdays = 昨日の続きを解く
result =
    { $days ->
        [0] { $date }・連続記録なし
       *[other] { $date }・{ $days }日連続
    }
replay-result = { $date }・再挑戦（記録対象外）
