today = Oggi
to-today = Vai a oggi
previous-month = Mese precedente
next-month = Mese successivo
day-name = { LIST($parts, separator: ". ") }
solved-levels = Risolti: { LIST($levels, separator: ", ") }
begun-levels = Iniziati: { LIST($levels, separator: ", ") }
in-streak = Fa parte di una serie
not-begun = Da iniziare
lost = Vite finite
solved = Risolto
progress = { $filled } su { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Risolto · { $time }
solved-in = Risolto in { $time }
continue-replay = Continua a rigiocare
replay-rule = Rigiocare non cambia questo risultato.

streak-rule =
    Per continuare la serie risolvi un sudoku al giorno, uno qualsiasi dei sei. Se lo inizi prima di
    mezzanotte, puoi finirlo dopo. I sudoku sono uguali per tutti, e puoi giocare anche quelli
    passati.

days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }

on-hold = In sospeso

rescue =
    { $days ->
        [0] Con il sudoku di ieri puoi ancora iniziare una serie.
        [one] Puoi ancora salvare la tua serie di { $days } giorno.
       *[other] Puoi ancora salvare la tua serie di { $days } giorni.
    }

finish-yesterdays = Finisci il sudoku di ieri

result =
    { $days ->
        [0] { $date } · Ancora nessuna serie
        [one] { $date } · Serie di { $days } giorno
       *[other] { $date } · Serie di { $days } giorni
    }

replay-result = { $date } · Rigiocato, non conta
