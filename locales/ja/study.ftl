no-game = 問題が開かれていません
no-game-help = 先にゲームを始めるか、開いてください。
tools-off = 上級者ツールがオフです
tools-off-help = 設定でオンにすると、すべてのステップを一覧できます。
wrong-digits = 間違った数字があるため、先に進めません。どれが間違いかはヒントでわかります。
solved = 完成
solved-help = 勘に頼らず、すべての数字が理詰めで決まりました。
hardest = 最難関
to-hardest = 次の最難関へ
available =
    { $is-solved ->
        [yes] 完成しています。
       *[no] { $count ->
                [0] フォーシングチェーンかフォーシングネットでしか進めません。ヒントで確認できます。
               *[other] この局面で使えるステップは{ $count }個です。
            }
    }
step = ステップ{ $number }/{ $count }
