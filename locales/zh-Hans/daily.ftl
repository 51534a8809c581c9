today = 今天
to-today = 回到今天
previous-month = 上个月
next-month = 下个月
day-name = { LIST($parts, separator: "。") }
solved-levels = 已完成：{ LIST($levels, separator: "、") }
begun-levels = 已开始：{ LIST($levels, separator: "、") }
in-streak = 计入连续打卡

not-begun = 未开始
lost = 机会用完
solved = 已完成
progress = { $filled }/{ $blanks } · { LIST($details, separator: " · ") }
solved-with-time = 已完成 · { $time }
solved-in = 已完成，用时{ $time }
continue-replay = 继续重玩
replay-rule = 重玩不会改变这次的成绩。

streak-rule = 每天六道题，完成任意一道就算打卡。只要在午夜前开始，晚些做完也算数。所有人的题目都一样，往期的题也可以随时玩。
days = { $count }天
on-hold = 待补卡
rescue =
    { $days ->
        [0] 做完昨天的题，还能从昨天算起连续打卡。
       *[other] 连续打卡{ $days }天的记录还来得及保住。
    }
finish-yesterdays = 做完昨天的题
result =
    { $days ->
        [0] { $date } · 暂无连续打卡
       *[other] { $date } · 连续打卡{ $days }天
    }
replay-result = { $date } · 重玩，不计成绩
