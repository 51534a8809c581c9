qr-code = 链接的二维码
invitation = 通过链接或题目码打开的是初始题目，不含你的进度。
send-link = 发送链接
copy-link = 复制链接
send-result = 发送成绩
copy-result = 复制成绩
puzzle-alone = 只分享题目

lines = { LIST($lines, separator: "\u000A") }
puzzle = Nonet · { $level }
daily-puzzle = { $date }每日数独 · { $level }
won = 已完成，用时{ $time }
lost = 坚持了{ $time }，机会用完
beat-me = 你能赢过我吗？

i-won-by = 我比你快{ $gap }
you-won-by = 你比我快{ $gap }
i-won = 这局我赢了
you-won = 这局你赢了
draw = 我们打平了
