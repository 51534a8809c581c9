on-line = Riga { $line } del testo. { $cause }

not-text =
    Questo non è un file di testo. Salva il sudoku come testo o CSV in UTF-8, o scrivi le sue cifre
    nella griglia.

too-large = Supera i 5 MB: è troppo da aprire in una volta.
line-too-long = La riga supera i 64 KB, il limite per un sudoku.
too-deep = L’array ha troppi livelli: possono essere aperte al massimo 32 parentesi alla volta.
unclear-edges = Non è chiaro dove inizi e finisca la griglia. Indica le caselle vuote con 0.

unknown-layout =
    Nonet non sa come è disposto il sudoku in questo file. Importa solo gli indizi, come 81 caselle
    o nove righe.

unsupported-link =
    Questo link non contiene le cifre del sudoku. Aprilo e copiale, oppure scrivile nella griglia.

damaged-link = Il link è danneggiato o incompleto. Copialo di nuovo.
unpacks-too-large = Una volta decompresso, il link supera i 64 KB, il limite per un sudoku.
other-size = Questo sudoku è { $size }×{ $size }. In Nonet si giocano 4×4, 6×6 e 9×9.

unread-size =
    Questo sudoku è { $size }×{ $size }, e Nonet non può leggerlo in questa forma. Scrivi le sue
    { $cells } caselle su una sola riga, con un punto per quelle vuote.

row-count = Un sudoku 9×9 ha 9 righe, e questo ne ha { $count }.

row-length =
    { $cells ->
        [one] La riga { $row } ha { $cells } casella invece di 9.
       *[other] La riga { $row } ha { $cells } caselle invece di 9.
    }

foreign-character = «{ $character }» non è né una cifra né una casella vuota ({ $place }).
pencil-marks = Una casella ha più cifre ({ $place }). Copia solo gli indizi.

variant =
    È una variante ({ $name }). In Nonet si giocano sudoku classici, Killer, irregolari e diagonali.

unread-variant =
    È una variante ({ $name }), e Nonet non può leggerne le regole da questa fonte. Un link di
    f-puzzles o SudokuPad le conterrebbe.

diagonal = diagonale
killer = killer
jigsaw = irregolare
windoku = windoku
thermo = termometri
anti-knight = anti-cavallo
samurai = samurai
kenken = KenKen
str8ts = Str8ts
one-diagonal = una sola diagonale
cage-without-sum = una gabbia senza somma
no-boxes = senza riquadri
anti-king = anti-re
little-killer = little killer
arrows = frecce
kropki = Kropki
sandwich = sandwich
even-odd = pari e dispari
renban = renban
whispers = whispers
fog = nebbia
extra-rules = regole aggiuntive
