start = L’inizio
needed = Tecnica necessaria: { $technique }
stall = { $length }, a partire da { $from }
no-stalls = Nessuno stallo di { $shortest } o più.

set-aside =
    { $count ->
        [1] La cifra rossa era sbagliata, e questo passo non la usa.
       *[other] Le cifre rosse erano sbagliate, e questo passo non le usa.
    }

hinted = Gli aiuti ti hanno mostrato: { LIST($techniques, separator: ", ") }.
wrong-entry = Cifra { $digit }, scritta al minuto { $at }

stood =
    { $to-the-end ->
        [yes] Rimasta sulla griglia per { $length }, fino alla fine
       *[no] Rimasta sulla griglia per { $length }
    }

stood-briefly =
    { $to-the-end ->
        [yes] Rimasta sulla griglia fino alla fine
       *[no] Rimasta sulla griglia meno di un secondo
    }

why-wrong =
    In { $cell } hai scritto { $digit }, ma la cifra giusta è { $truth }. { $was-shown ->
        [yes] È stato contato un errore.
       *[no] La tua non era in conflitto con altre, perciò non è diventata rossa.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Cifra sbagliata
move-entry = Cifra
move-mistake = Cifra ripetuta
move-note = Note modificate
move-erase = Casella cancellata
move-paint = Colore cambiato
move-fill = Tutte le note inserite
move-restart = Partita ricominciata
move-advice = Aiuto applicato
move-undo = Mossa annullata
move-redo = Mossa ripetuta
move-link = Legame modificato
move-bookmark = Segnalibro messo
move-return = Ritorno al segnalibro
move-position = Posizione aperta da un link
move-hint = Aiuto richiesto
move-check = Cifre verificate
move-chain-check = Catena verificata
move-solution = Passi della soluzione aperti
move-finish = Premuto Completa
move-marking = Segnalazione delle cifre sbagliate cambiata
move-step-hint = Aiuto: { $technique }
