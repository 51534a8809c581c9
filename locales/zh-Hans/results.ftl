results = 本局成绩
solved = 已完成
lost = 机会用完
new-record = 新纪录
details = 详情
code = 题目码
copy-code = 复制题目码
copied = 已复制
not-copied = 无法复制，请手动选中文字。
to-the-calendar = 日历
play-again = 再试一次
headline = { $outcome }，用时{ $time }
another =
    { $level ->
        [easy] 再来道简单题
        [medium] 再来道中等题
        [hard] 再来道困难题
       *[insane] 再来道噩梦题
    }
another-newspaper = 再来道报刊题
another-killer = 再来道杀手题
another-jigsaw = 再来道锯齿题
another-diagonal = 再来道对角线题
another-small = 再来道{ $size }

faster = 比你的平均用时快{ $gap }
average = 与你的平均用时持平
slower = 比你的平均用时慢{ $gap }

under-estimate = 比预计的{ $minutes }分钟快{ $gap }
as-estimated = 与预计相当：约{ $minutes }分钟
over-estimate = 比预计的{ $minutes }分钟慢{ $gap }

try-newspaper = 试试报刊题
medium-is-too-full = 已知数更少，不需要新技巧
hard-is-too-technical = 已知数和“困难”一样少，但不用Wing类技巧

count-line = { LIST($counts, separator: " · ") }
mistakes =
    { $count ->
        [0] 零错误
       *[other] 错误{ $count }次
    }
put-right = 改正了{ $count }个数字
hints = 提示{ $count }次
best-time = 最佳用时{ $time }

games = { $wins }胜 · { $losses }负 · 胜率{ $rate }%
in-a-row = 连胜{ $now }局（最高{ $best }局）
daily-killers = 每日杀手数独已完成{ $count }道 · 最长连续打卡{ $days }天
dailies = 本难度已完成{ $count }道 · 最长连续打卡{ $days }天
