about = 約{ $minutes }分
i-have = { $minutes }分で遊ぶ
puzzle = { $title }・{ $time }
quickest = { $title }・{ $time }（これが最短）
typical-pace = 時間は平均的なプレイヤーの目安です。ヒントなしで3回クリアすると、あなたのペースに合わせます。
own-pace = 時間は最近のあなたのペースに合わせています。
game-kept = 途中のゲームは残ります。
