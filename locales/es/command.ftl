step = { $number }. { $technique }. { $text }
solved = Resuelto: { $grid }
