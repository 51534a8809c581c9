lesson = 课程
close = 关闭提示
searching = 正在寻找最简单的一步…任何操作都会中止查找。
previous-link = 上一环节
next-link = 下一环节
conclusion = 结论
reveal = 揭晓一格
show = 显示
explain = 讲解
link =
    { $place ->
        [0] 共{ $count }个环节
       *[other] 环节{ $place }/{ $count }
    }
rewind = 退回{ $moves }步

nothing-to-check = 还没有可检查的数字。
all-right = 目前填的数字全都正确。
wrong-digits = 有{ $count }个数字填错了。
