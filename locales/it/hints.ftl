place = Scrivi { $digit }

remove =
    { COUNT($digits) ->
        [1] Togli la nota { LIST($digits) }
       *[other] Togli le note { LIST($digits) }
    }

remove-many = Togli le note

wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Cifra sbagliata
           *[other] Cifre sbagliate
        }
    .what =
        { COUNT($entries) ->
            [1] Una delle tue cifre è sbagliata. Prova a correggerla prima di continuare.
           *[other] { COUNT($entries) } delle tue cifre sono sbagliate. Prova a correggerle prima di
                continuare.
        }
    .where =
        { COUNT($entries) ->
            [1] La cifra { LIST($entries) } è sbagliata.
           *[other] Le cifre { LIST($entries) } sono sbagliate.
        }
    .remedy =
        Cancella { COUNT($entries) ->
            [1] la cifra
           *[other] le cifre
        } { LIST($entries) }, oppure torna a prima dell’errore. Tornando indietro togli anche le
        mosse successive, ma puoi riaverle con Annulla.
    .button = Cancella

wrong-entry = { $digit } in { $cell }

lost-notes =
    .title = Nota mancante
    .what =
        { COUNT($cells) ->
            [1] Il prossimo passo usa una casella nelle cui note manca la cifra giusta.
           *[other] Il prossimo passo usa caselle nelle cui note manca la cifra giusta.
        }
    .where = Nelle note di { LIST($cells) } manca la cifra giusta.
    .remedy = Aggiungi tutte le cifre che possono ancora andare in { LIST($cells) }.
    .button = Aggiungi note

beyond =
    .title = Oltre le tecniche
    .what =
        Qui nessuna delle tecniche insegnate da Nonet trova un’altra cifra. Puoi farti svelare una
        casella.
    .where = La cifra più utile da conoscere è quella di { $cell }.
    .remedy =
        La cifra di { $cell } sarà semplicemente copiata dalla soluzione. Poi riprova con le
        tecniche.
    .button = Svela la casella
