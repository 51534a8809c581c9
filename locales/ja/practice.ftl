place-a-digit = 一つ見つけて、数字を入れましょう。
strike-notes = このパターンで消せるメモを選びましょう。
find-a-step = 次の一手を探す
place-any-digit = 理詰めで決まる数字を入れましょう。
not-counted = パターンを表示したので、この問題は習得の回数に入りません。
nothing-due = 今日の分は完了
nothing-due-help = 続きはまた明日です。ゲームで長考した局面があれば、そこから出題します。
keep-going = もっと続ける
learnt = 習得しました！
learnt-help = 練習問題{ $goal }問で見つけられました。次は、手がかりのない実際のゲームで見つけてみましょう。
how-to-highlight = マス、数字の順に選びます。マスを選ばずに数字を押すと、盤面のその数字が強調されます。
digits = 数字
clear = 回答を消去
cleared = 回答を消去しました
colour = 色
no-colour = 色なし
hint = ヒント
more = もっと見る
show-answer = 答えを見る
answer = 答え
check = 答え合わせ
resume = 問題に戻る
next-exercise = 次の問題
new-exercise = 新しい問題
no-highlight = 強調を解除しました
goal = テクニックは、練習問題を{ $goal }問解くか、ゲームで突破するか、「知っている」を選ぶと習得になります。
to-go =
    { $count ->
        [0] 今日の分は完了
       *[other] あと{ $count }問
    }
solved =
    { $is-learnt ->
        [yes] 習得済み・{ $count }問正解
       *[no] { $goal }問中{ $count }問正解
    }
from-your-game = { DATETIME($day, day: "numeric", month: "long") }のゲームで長考した局面です。
stall-done = 自力で解けたので、もう出題されません。
stall-comes-back = { DATETIME($day, day: "numeric", month: "long") }にもう一度出題します。次は自力で解いてみましょう。
marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] { $digit }を入れました
               *[no] { $digit }を消しました
            }
       *[no] { $is-on ->
                [yes] メモ{ $digit }を消しました
               *[no] メモ{ $digit }を戻しました
            }
    }
highlight =
    { $are-notes ->
        [yes] メモ{ $digit }。
       *[no] 数字{ $digit }。
    }{ COUNT($rows) ->
        [0] どこにもありません。
       *[other] { LIST($rows, separator: "") }
    }
highlighted-row = { $row }行目の{ LIST($columns, separator: "、") }列目。
