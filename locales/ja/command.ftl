step = { $number }. { $technique }：{ $text }
solved = 解答：{ $grid }
