which-digit = 確定できる数字はどれですか？
which-note = このパターンで消せるメモはどれですか？
do-not-guess = 自信がなければ「わからない」を選んでください。まぐれで当たると、難しすぎる所から始まってしまいます。
do-not-know = わからない
option = { $cell }の{ $digit }
found = 学習コースが決まりました
from-the-start = 習得済みのテクニックはありませんでした。レッスンはどれも1分ほどです。
known =
    { $count ->
        [1] 最初のテクニック「{ $last }」は習得済みです。
       *[other] 「{ $last }」までの{ $count }個のテクニックを習得済みにしました。
    }これは各レッスンで変更できます。
to-the-path = 次に学ぶことを見る
