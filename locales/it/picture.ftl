photo = Foto
pasted = Immagine incollata
reading = Lettura…
straightened = La griglia dell’immagine, raddrizzata
whole = L’immagine intera
correct = È giusta
next-doubt = Avanti
make-mine = È mia
make-given = È un indizio
has-entries = Le tue cifre devono essere tutte a colori.
adjust = Angoli
drag-corners = Trascina i quattro cerchi sugli angoli della griglia.
drag-to-another = Se nell’immagine c’è un altro sudoku, trascina i quattro cerchi sui suoi angoli.
read = Leggi

summary =
    { $doubts ->
        [0] Nessuna casella dubbia.
        [one] Controlla { $doubts } casella con{ "\u00A0" }«?».
       *[other] Controlla { $doubts } caselle con{ "\u00A0" }«?».
    }

corner = Angolo { $number }. Spostalo con i tasti freccia.
questions = Casella dubbia
mend = Rivedi le caselle
count = { $number } di { $total }
is-it = È un { $digit }?
is-it-empty = Questa casella è vuota?
are-these-notes = Sono solo note?

are-the-notes =
    { COUNT($notes) ->
        [1] L’unica nota è { LIST($notes) }?
       *[other] Le note sono { LIST($notes) }?
    }

yes = Sì
otherwise = Se no, che cosa c’è nella casella?
choose-notes = Scegli le note, poi premi Sì.
whose = Contenuto della casella
given = Un indizio
mine = Cifra mia
notes = Note
regions-seen = L’immagine mostra regioni irregolari. Controlla che la griglia abbia le stesse.
diagonals = Diagonali
diagonals-seen = L’immagine le mostra. Disattivale se sono solo decorative.
diagonals-unseen = Nell’immagine non si vedono. Attivale se il sudoku ha questa regola.
too-many-bytes = Questa immagine supera i 100 MB.
too-many-pixels = Questa immagine supera i 250 megapixel.
undecodable = Il browser non riesce ad aprire questa immagine. Prova con un file JPEG, PNG o WebP.
no-grid = In questa immagine non è stata trovata una griglia intera.
no-digits = In questa griglia non si legge nessuna cifra.
other-size = Questa griglia è { $side }×{ $side }. Nonet legge 9×9, 6×6 e 4×4.

too-much-memory =
    Per aprire questa immagine servirebbero circa { $megabytes } MB di memoria, e il limite è 500
    MB. Ritagliala o fanne uno screenshot.

cages =
    È un Sudoku Killer, e le gabbie non si possono leggere da un’immagine. Incolla il suo link o il
    suo testo.

regions =
    È un sudoku irregolare, ma le regioni non si distinguono. Scatta una foto più nitida, dritta
    dall’alto, o incolla il suo link.
