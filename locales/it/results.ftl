results = Risultati
solved = Risolto
lost = Vite finite
new-record = Nuovo record
details = Dettagli
code = Codice del sudoku
copy-code = Copia il codice
copied = Copiato
not-copied = Impossibile copiare. Seleziona il testo.
to-the-calendar = Calendario
play-again = Riprova
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Nuovo Facile
        [medium] Nuovo Medio
        [hard] Nuovo Difficile
       *[insane] Nuovo Diabolico
    }

another-newspaper = Nuovo Giornale
another-killer = Nuovo Killer
another-jigsaw = Nuovo Irregolare
another-diagonal = Nuovo Diagonale
another-small = Nuovo { $size }
faster = { $gap } sotto la tua media
average = Proprio nella tua media
slower = { $gap } sopra la tua media
under-estimate = { $gap } sotto la stima di { $minutes }{ "\u00A0" }min
as-estimated = Come da stima: circa { $minutes }{ "\u00A0" }min
over-estimate = { $gap } sopra la stima di { $minutes }{ "\u00A0" }min
try-newspaper = Prova un sudoku da giornale
medium-is-too-full = Meno indizi, stesse tecniche
hard-is-too-technical = Spoglio come un Difficile, senza Wing
count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Nessun errore
        [one] { $count }{ "\u00A0" }errore
       *[other] { $count }{ "\u00A0" }errori
    }

put-right =
    { $count ->
        [one] { $count } svista corretta
       *[other] { $count } sviste corrette
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }aiuto
       *[other] { $count }{ "\u00A0" }aiuti
    }

best-time = Record{ "\u00A0" }{ $time }

games =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    } · { $losses ->
        [one] { $losses } sconfitta
       *[other] { $losses } sconfitte
    } · { $rate }% vinte

in-a-row = Vittorie di fila: { $now } (record: { $best })

daily-killers =
    Killer del giorno risolti: { $count } · Miglior{ "\u00A0" }serie:{ "\u00A0" }{ $days }

dailies = Risolti a questo livello: { $count } · Miglior{ "\u00A0" }serie:{ "\u00A0" }{ $days }
