title = キーボード
others = その他の操作
introduction = マウスなしで最後まで遊べます。どのキー配列でも使えます。

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = 移動

extend =
    .keys = Shift + ← ↑ ↓ →
    .action = 複数のマスを選択

next-empty =
    .keys = E | Shift + E
    .action = 次／前の空きマス

digit =
    .keys = 1–9
    .action = 数字を入力

note =
    .keys = Shift + 1–9
    .action = メモを追加／削除

erase =
    .keys = Backspace | Delete | 0
    .action = 消す

note-mode =
    .keys = N
    .action = メモモード

all-notes =
    .keys = F
    .action = 全メモ

palette =
    .keys = P
    .action = 色分け（1～4）

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = 戻す

redo =
    .keys = Y | Ctrl/Cmd + Shift + Z
    .action = 進む

hint =
    .keys = H
    .action = ヒントを開く／次の段階へ

proof =
    .keys = ← | →
    .action = 長い解説を順にたどる

confirm =
    .keys = Enter
    .action = ヒントを適用／選んだ数字を入力

cancel =
    .keys = Esc
    .action = ヒントを閉じる／選択を解除

read-out =
    .keys = R | C | B
    .action = 行／列／ブロックを読み上げ（スクリーンリーダー）

menu =
    .keys = M
    .action = メニュー

help =
    .keys = F1 | ?
    .action = この一覧

next-mode =
    .keys = Space | Shift + Space
    .action = 次／前のモード

mode =
    .keys = X | N | V | L
    .action = 隅／中央／色／リンク

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = 中央メモ

corner-mark =
    .keys = Alt + 1–9
    .action = 隅メモ

colour =
    .keys = Ctrl/Cmd + Shift + 1–6
    .action = 色

colour-target =
    .keys = 7 | 8
    .action = 色モード：マス全体／次に押す数字のメモ

link =
    .keys = 1–9
    .action = リンクモード：チェーンを始める／続ける

link-kind =
    .keys = Shift + L
    .action = 次のリンクの強弱を切り替え

check-chain =
    .keys = K
    .action = チェーンを検証

pairs =
    .keys = G
    .action = 候補が2つのマスを強調

bookmark =
    .keys = T | Shift + T
    .action = しおりを挟む／しおりに戻る

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = 数字／隅／中央／色／リンク

sudokupad-corner-mark =
    .keys = Shift + 1–9
    .action = 隅メモ

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = 戻す

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = 進む

sudokupad-read-out =
    .keys = R | Shift + C | B
    .action = 行／列／ブロックを読み上げ（スクリーンリーダー）
