todays-puzzle = 今日数独
todays-killer = 今日杀手数独

unsolved =
    { $days ->
        [0] 做完即可开始连续打卡
       *[other] 连续打卡{ $days }天 · 继续保持
    }
solved = 连续打卡{ $days }天 · 今天已完成
safe = 连续打卡{ $days }天
at-risk =
    { $days ->
        [0] 做完昨天的题，开始连续打卡
       *[other] 连续打卡{ $days }天 · 做完昨天的题就不会断
    }
