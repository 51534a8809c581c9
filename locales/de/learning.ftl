how-to-play = Regeln und Bedienung
small-patterns = Kleine Muster
large-patterns = Größere Muster
chains = Ketten
forcing = Wenn nichts mehr hilft
killers = Killer-Sudoku
jigsaws = Chaos-Sudoku
idea = Die Idee
spotting = So findest du es
example = Beispiel
previous-step = Voriger Schritt
next-step = Nächster Schritt
practise = Üben
lesson = Lektion
next-lesson = Nächste Lektion
placement-about = Zwei Minuten
i-know = Kann ich
puzzle = Passendes Rätsel spielen
known = Du kannst { $count } von { $total } Techniken
claimed = Kannst du schon
learnt = In Aufgaben gelernt

played =
    { $games ->
        [one] In einem Spiel gemeistert
       *[other] In { $games } Spielen gemeistert
    }
