lesson = Lezione
close = Chiudi l’aiuto
searching = Cerco il passo più semplice… Una mossa interrompe la ricerca.
previous-link = Anello precedente
next-link = Prossimo anello
conclusion = Esito
reveal = Svela casella
show = Mostra
explain = Spiega

link =
    { $place ->
        [0] { $count ->
                [one] { $count } anello
               *[other] { $count } anelli
            }
       *[other] Anello { $place } di { $count }
    }

rewind =
    { $moves ->
        [one] Indietro di { $moves } mossa
       *[other] Indietro di { $moves } mosse
    }

nothing-to-check = Ancora nulla da verificare.
all-right = Finora tutte le cifre sono giuste.

wrong-digits =
    { $count ->
        [1] Una delle tue cifre è sbagliata.
       *[other] { $count } delle tue cifre sono sbagliate.
    }
