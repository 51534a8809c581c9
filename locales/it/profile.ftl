no-games-help = Finisci una partita e qui vedrai quali tecniche richiedeva e come le hai superate.
title = Le tue tecniche
needed = Partite in cui serviva
unaided = Superata senza aiuti
time = Tempo abituale
less-help = Meno aiuti di recente
more-help = Più aiuti di recente
faster = Tempi in calo
slower = Tempi in aumento
steady = Tutto stabile
no-trend = Tendenza: servono più partite
what-next = Che cosa imparare ora
next-in-line = È la prossima del tuo percorso.
nothing-to-suggest = Conosci tutte le tecniche che hanno esercizi, e nessuna continua a rallentarti.

basis =
    { $games ->
        [1] In base alla tua ultima partita.
       *[other] In base alle tue ultime { $games } partite.
    }

method =
    Una partita richiede una tecnica quando questa è il passo più difficile per arrivare alla cifra
    successiva. L’hai superata se poi hai scritto una cifra giusta, il che non prova che tu l’abbia
    usata. Il tempo speso a scrivere note non conta. Per una tendenza servono { $games } partite.

needed-hints =
    { $games ->
        [1] Hai chiesto un aiuto per questo passo nell’ultima partita in cui serviva.
       *[other] Hai chiesto un aiuto per questo passo in { $times } delle ultime { $games } partite
            in cui serviva.
    }

missed =
    { $games ->
        [1] Hai sbagliato una cifra a questo passo nell’ultima partita in cui serviva.
       *[other] Hai sbagliato una cifra a questo passo in { $times } delle ultime { $games } partite
            in cui serviva.
    }

was-slow =
    { $games ->
        [1] Ti ha richiesto almeno { $length } nell’ultima partita in cui serviva.
       *[other] Ti ha richiesto almeno { $length } in { $times } delle ultime { $games } partite in
            cui serviva.
    }
