step = { $number }. { $technique }. { $text }
solved = Решено: { $grid }
