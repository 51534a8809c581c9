step = { $number }. { $technique }. { $text }
solved = Résolu{ -nbsp }: { $grid }
