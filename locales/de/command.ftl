step = { $number }. { $technique }. { $text }
solved = Gelöst: { $grid }
