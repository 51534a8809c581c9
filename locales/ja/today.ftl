todays-puzzle = 今日の問題
todays-killer = 今日のキラー
unsolved =
    { $days ->
        [0] 解いて連続記録を始めましょう
       *[other] { $days }日連続・今日も続けましょう
    }
solved = { $days }日連続・今日はクリア済み
safe = { $days }日連続
at-risk =
    { $days ->
        [0] 昨日の続きを解くと連続記録開始
       *[other] { $days }日連続・昨日の続きを解けば継続
    }
