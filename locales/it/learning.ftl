how-to-play = Regole e comandi
small-patterns = Schemi piccoli
large-patterns = Schemi più grandi
chains = Catene
forcing = Quando nient’altro funziona
killers = Sudoku Killer
jigsaws = Sudoku irregolare
idea = L’idea
spotting = Come riconoscerla
example = Esempio svolto
previous-step = Passo precedente
next-step = Prossimo passo
practise = Allenati
lesson = Lezione
next-lesson = Prossima lezione
placement-about = Due minuti
i-know = La conosco
puzzle = Gioca un sudoku che la richiede
known = Tecniche che conosci: { $count } su { $total }
claimed = La conosci già
learnt = Imparata con gli esercizi

played =
    { $games ->
        [one] Superata in { $games } partita
       *[other] Superata in { $games } partite
    }
