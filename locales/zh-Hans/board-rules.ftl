cell-with-rules = { LIST($parts, separator: "。") }
in-cage =
    { $count ->
        [1] 单格笼，总和{ $sum }
       *[other] { $count }格笼，总和{ $sum }，从第{ $row }行第{ $column }列开始
    }
in-region = 第{ $number }区域
on-diagonal =
    { $number ->
        [1] 在左上到右下的对角线上
       *[other] 在右上到左下的对角线上
    }
rules = 规则

sum = 总和
left = 还差
no-combination = 没有包含这些数字的组合
combinations = 总和为{ $sum }的笼的组合
strike-out = 划掉{ LIST($digits, separator: "、") }

sum-of-cells = 这{ $count }格的总和：
sum-unknown = 这{ $count }格的总和还无法确定

shapes = 图形
shape =
    { $digit ->
        [1] 圆形
        [2] 三角形
        [3] 正方形
        [4] 星星
        [5] 爱心
       *[6] 月亮
    }
