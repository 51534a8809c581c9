### Forms: “kind” is the bare noun; “counted” adds its measure word, to follow 每 or 同一; “same” says
### that cells share it, as in A与B同行.

row =
    { $form ->
        [kind] 行
        [counted] 行
        [same] 同行
       *[name] 第{ $number }行
    }

column =
    { $form ->
        [kind] 列
        [counted] 列
        [same] 同列
       *[name] 第{ $number }列
    }

box =
    { $form ->
        [kind] 宫
        [counted] 宫
        [same] 同宫
       *[name] { $number ->
                [1] 左上宫
                [2] 中上宫
                [3] 右上宫
                [4] 左中宫
                [5] 中央宫
                [6] 右中宫
                [7] 左下宫
                [8] 中下宫
               *[9] 右下宫
            }
    }

oblong-box =
    { $form ->
        [kind] 宫
        [counted] 宫
        [same] 同宫
       *[name] { $number ->
                [1] 左上宫
                [3] 右上宫
                [4] 左中宫
                [6] 右中宫
                [7] 左下宫
               *[9] 右下宫
            }
    }

region =
    { $form ->
        [kind] 区域
        [counted] 个区域
        [same] 同区域
       *[name] { $number ->
                [1] 左上区域
                [2] 中上区域
                [3] 右上区域
                [4] 左中区域
                [5] 中央区域
                [6] 右中区域
                [7] 左下区域
                [8] 中下区域
               *[9] 右下区域
            }
    }

long-diagonal =
    { $form ->
        [kind] 对角线
        [counted] 条对角线
        [same] 同在一条对角线上
       *[name] { $number ->
                [1] 左上到右下的对角线
               *[2] 右上到左下的对角线
            }
    }

cage =
    { $form ->
        [kind] 笼
        [counted] 个笼
        [same] 同笼
       *[name] 总和为{ $sum }的笼
    }

rows =
    { $form ->
        [kind] 行
        [counted] 行
        [same] 同行
       *[name] 第{ LIST($numbers, separator: "、") }行
    }

columns =
    { $form ->
        [kind] 列
        [counted] 列
        [same] 同列
       *[name] 第{ LIST($numbers, separator: "、") }列
    }

any-unit = { LIST($units, form: "same", type: "disjunction") }
