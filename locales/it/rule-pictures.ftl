killer =
    .first = La somma delle cifre di una gabbia tratteggiata è il numerino nell’angolo.
    .second = In una gabbia le cifre non si ripetono.
    .third = Come sempre, righe, colonne e riquadri hanno ogni cifra una volta.

jigsaw =
    .first = Le linee spesse delimitano le regioni, che sostituiscono i riquadri.
    .second = Ogni regione ha ciascuna cifra una volta.
    .third = Lo stesso vale per ogni riga e ogni colonna.

diagonal =
    .first = Due diagonali colorate vanno da un angolo all’altro.
    .second = Ogni diagonale ha ciascuna cifra una volta.
    .third = Le altre regole non cambiano.

# “Simboli” suits both digits and shapes.
mini-6 =
    .first = Metti i sei simboli in ogni riga.
    .second = Metti i sei simboli in ogni colonna.
    .third = Metti i sei simboli dentro le linee spesse. Mai due uguali!

mini-4 =
    .first = Metti i quattro simboli in ogni riga.
    .second = Metti i quattro simboli in ogni colonna.
    .third = Metti i quattro simboli dentro le linee spesse. Mai due uguali!

understood = Ho capito

other-kinds =
    .title = Altri tipi
    .text =
        Scegli un tipo nella schermata iniziale. La sua regola compare la prima volta, e la ritrovi
        sempre nel menu della partita. In un Killer, seleziona una casella per vedere le
        combinazioni della sua gabbia, e toccane una per barrarla. Seleziona più caselle per vederne
        la somma.
