row =
    { $form ->
        [kind] 行
       *[name] { $number }行目
    }

column =
    { $form ->
        [kind] 列
       *[name] { $number }列目
    }

box =
    { $form ->
        [kind] ブロック
       *[name] { $number ->
                [1] 左上ブロック
                [2] 上中央ブロック
                [3] 右上ブロック
                [4] 左中央ブロック
                [5] 中央ブロック
                [6] 右中央ブロック
                [7] 左下ブロック
                [8] 下中央ブロック
               *[9] 右下ブロック
            }
    }

oblong-box =
    { $form ->
        [kind] ブロック
       *[name] { $number ->
                [1] 左上ブロック
                [3] 右上ブロック
                [4] 左中央ブロック
                [6] 右中央ブロック
                [7] 左下ブロック
               *[9] 右下ブロック
            }
    }

region =
    { $form ->
        [kind] エリア
       *[name] { $number ->
                [1] 左上エリア
                [2] 上中央エリア
                [3] 右上エリア
                [4] 左中央エリア
                [5] 中央エリア
                [6] 右中央エリア
                [7] 左下エリア
                [8] 下中央エリア
               *[9] 右下エリア
            }
    }

long-diagonal =
    { $form ->
        [kind] 対角線
       *[name] { $number ->
                [1] 右下がりの対角線
               *[2] 右上がりの対角線
            }
    }

cage =
    { $form ->
        [kind] ケージ
       *[name] 合計{ $sum }のケージ
    }

rows =
    { $form ->
        [kind] 行
       *[name] { LIST($numbers, separator: "・") }行目
    }

columns =
    { $form ->
        [kind] 列
       *[name] { LIST($numbers, separator: "・") }列目
    }

any-unit = { LIST($units, form: "kind", separator: "・") }
