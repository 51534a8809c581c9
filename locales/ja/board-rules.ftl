cell-with-rules = { LIST($parts, separator: "。") }
in-cage =
    { $count ->
        [1] 1マスのケージ、合計{ $sum }
       *[other] { $row }行{ $column }列から始まる{ $count }マスのケージ、合計{ $sum }
    }
in-region = エリア{ $number }
on-diagonal =
    { $number ->
        [1] 左上からの対角線上
       *[other] 右上からの対角線上
    }
rules = ルール
sum = 合計
left = 残り
no-combination = この数字を含む組み合わせはありません
combinations = 合計{ $sum }のケージの組み合わせ
strike-out = { LIST($digits, separator: "、") }を除外
sum-of-cells = この{ $count }マスの合計
sum-unknown = この{ $count }マスの合計は不明です
shapes = 図形
shape =
    { $digit ->
        [1] 丸
        [2] 三角
        [3] 四角
        [4] 星
        [5] ハート
       *[6] 月
    }
