step = { $number }. { $technique }：{ $text }
solved = 已解出：{ $grid }
