step = { $number }. { $technique }. { $text }
solved = Resolvido: { $grid }
