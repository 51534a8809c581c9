step = { $number }. { $technique }. { $text }
solved = Risolto: { $grid }
