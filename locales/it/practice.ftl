place-a-digit = Trovane uno e scrivi la sua cifra.
strike-notes = Barra le note che questa tecnica toglie.
find-a-step = Trova il prossimo passo
place-any-digit = Scrivi una cifra che puoi dedurre.

not-counted =
    Lo schema ti è stato mostrato, perciò questo esercizio non conta per imparare la tecnica.

nothing-due = Per oggi è tutto

nothing-due-help =
    Domani ce ne saranno altri, a partire dalle posizioni che ti hanno dato filo da torcere in
    partita.

keep-going = Continua
learnt = L’hai imparata!

learnt-help =
    L’hai trovata in { $goal } esercizi. Ora cercala in una partita intera, dove nulla te la indica.

how-to-highlight =
    Seleziona una casella, poi una cifra. Se nessuna casella è selezionata, la cifra si evidenzia in
    tutta la griglia.

digits = Cifre
clear = Cancella la risposta
cleared = Risposta cancellata
colour = Colore
no-colour = Nessun colore
hint = Aiuto
more = Di più
show-answer = Vedi risposta
answer = La risposta
check = Verifica
resume = Torna a risolvere
next-exercise = Altro esercizio
new-exercise = Nuovo esercizio
no-highlight = Evidenziazione tolta

goal =
    Una tecnica conta quando ne risolvi { $goal } esercizi, la superi in partita o dici di
    conoscerla.

to-go =
    { $count ->
        [0] Per oggi è tutto
        [one] Ancora { $count } esercizio
       *[other] Ancora { $count } esercizi
    }

solved =
    { $is-learnt ->
        [yes] Imparata, risolti: { $count }
       *[no] Risolti: { $count } su { $goal }
    }

# No article before a date: it would be “l’” on the 8th and the 11th.
from-your-game =
    Qui hai avuto uno stallo in partita ({ DATETIME($day, day: "numeric", month: "long") }).

stall-done = Risolta senza aiuti: questa posizione non tornerà.

stall-comes-back =
    Tornerà il giorno { DATETIME($day, day: "numeric", month: "long") }, da risolvere senza aiuti.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] Hai scritto { $digit }
               *[no] Hai cancellato { $digit }
            }
       *[no] { $is-on ->
                [yes] Nota { $digit } barrata
               *[no] Nota { $digit } ripristinata
            }
    }

highlight =
    { $are-notes ->
        [yes] Nota { $digit }.
       *[no] Cifra { $digit }.
    } { COUNT($rows) ->
        [0] In nessuna casella.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Riga { $row }, colonna { LIST($columns, separator: " ") }.
       *[other] Riga { $row }, colonne { LIST($columns, separator: " ") }.
    }
