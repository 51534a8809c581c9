photo = 写真
pasted = 貼り付けた画像
reading = 読み取り中…
straightened = ゆがみを補正した画像の盤面
whole = 画像全体
correct = 合っている
next-doubt = 次へ
make-mine = 自分の数字にする
make-given = 初期数字にする
has-entries = 自分の数字がすべて色付きか確認しましょう。
adjust = 四隅
drag-corners = 4つの丸を盤面の四隅にドラッグしてください。
drag-to-another = 画像に別の問題があれば、4つの丸をその四隅にドラッグしてください。
read = 読み取る
summary =
    { $doubts ->
        [0] 確認が必要なマスはありません。
       *[other] 「?」の付いた{ $doubts }マスを確認してください。
    }
corner = 隅{ $number }。矢印キーで動かせます。
questions = マスの確認
mend = マスを確認
count = { $number }/{ $total }
is-it = これは{ $digit }ですか？
is-it-empty = このマスは空白ですか？
are-these-notes = これはメモだけですか？
are-the-notes =
    { COUNT($notes) ->
        [1] メモは{ LIST($notes) }だけですか？
       *[other] メモは{ LIST($notes, separator: "・") }ですか？
    }
yes = はい
otherwise = 違う場合は、マスの内容を選んでください。
choose-notes = メモを選んでから「はい」を押してください。
whose = マスの内容
given = 初期数字
mine = 自分の数字
notes = メモ
regions-seen = 画像にジグソーのエリアがあります。盤面と同じ形か確認してください。
diagonals = 対角線
diagonals-seen = 画像に対角線があります。ただの飾りならオフにしてください。
diagonals-unseen = 見つかりませんでした。対角線ルールの問題ならオンにしてください。
too-many-bytes = この画像は100MBを超えています。
too-many-pixels = この画像は2億5000万画素を超えています。
undecodable = ブラウザでこの画像を開けません。JPEG、PNG、WebPのファイルを試してください。
no-grid = この画像には、全体が写った盤面が見つかりませんでした。
no-digits = この盤面からは数字を読み取れませんでした。
other-size = この盤面は{ $side }×{ $side }です。Nonetが読み取れるのは9×9、6×6、4×4です。
too-much-memory = この画像を開くには約{ $megabytes }MBのメモリが必要で、上限の500MBを超えます。切り抜くか、スクリーンショットを撮ってください。
cages = これはキラーナンプレです。ケージは画像から読み取れないので、URLかテキストを貼り付けてください。
regions = これはジグソーナンプレですが、エリアを判別できませんでした。真上からはっきり撮り直すか、URLを貼り付けてください。
