step = { $number }. { $technique }. { $text }
solved = Розв’язано: { $grid }
