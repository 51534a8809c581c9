start = 開始時
needed = 必要なテクニック：{ $technique }
stall = { $from }から{ $length }間
no-stalls = { $shortest }以上手が止まった場面はありません。
set-aside = 赤い数字は間違いなので、このステップでは使いません。
hinted = ヒントで見たテクニック：{ LIST($techniques, separator: "、") }。
wrong-entry = { $at }に入れた{ $digit }
stood =
    { $to-the-end ->
        [yes] 最後まで{ $length }間そのまま
       *[no] { $length }間そのまま
    }
stood-briefly =
    { $to-the-end ->
        [yes] 最後までそのまま
       *[no] 盤面にあったのは1秒未満
    }
why-wrong =
    { $cell }に{ $digit }を入れましたが、正解は{ $truth }です。{ $was-shown ->
        [yes] これはミスに数えられました。
       *[no] ほかの数字と重複しなかったため、赤くなりませんでした。
    }
caption-in-cell = { $what }：{ $place }
caption-with-digit = { $place }に{ $what }{ $digit }
move-wrong = 間違った数字
move-entry = 数字
move-mistake = 重複した数字
move-note = メモを変更
move-erase = 消去
move-paint = 色を変更
move-fill = 全メモを記入
move-restart = 最初からやり直し
move-advice = ヒントを適用
move-undo = 戻す
move-redo = 進む
move-link = リンクを変更
move-bookmark = しおりを挟む
move-return = しおりに戻る
move-position = URLから局面を開く
move-hint = ヒントを使用
move-check = 答え合わせ
move-chain-check = チェーンを検証
move-solution = 解き方を表示
move-finish = 仕上げを使用
move-marking = 間違いの表示を切り替え
move-step-hint = ヒント：{ $technique }
