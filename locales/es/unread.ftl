on-line = Línea { $line }. { $cause }

not-text =
    Este archivo no es de texto. Guarda el sudoku como texto o CSV en UTF-8, o escribe sus números
    en el tablero.

too-large = Supera los 5 MB: es demasiado para abrirlo de una vez.
line-too-long = La línea supera los 64 KB, el límite para un sudoku.
too-deep = La lista tiene demasiados niveles: no puede haber más de 32 corchetes abiertos a la vez.

unclear-edges =
    No está claro dónde empieza y dónde termina la cuadrícula. Marca las casillas vacías con un 0.

unknown-layout =
    Nonet no reconoce cómo está dispuesto el sudoku en este archivo. Usa solo los números fijos,
    como 81 casillas o nueve filas.

unsupported-link =
    Este enlace no contiene los números del sudoku. Ábrelo y cópialos, o escríbelos en el tablero.

damaged-link = El enlace está dañado o incompleto. Vuelve a copiarlo.
unpacks-too-large = Descomprimido, el enlace supera los 64 KB, el límite para un sudoku.
other-size = Este sudoku es de { $size }×{ $size }. Nonet admite los de 4×4, 6×6 y 9×9.

unread-size =
    Este sudoku es de { $size }×{ $size }, y Nonet no puede leerlo en este formato. Escribe sus
    { $cells } casillas en una línea, con un punto por cada casilla vacía.

row-count = Un sudoku de 9×9 tiene 9 filas, y este tiene { $count }.

row-length =
    { $cells ->
        [one] La fila { $row } tiene { $cells } casilla en vez de 9.
       *[other] La fila { $row } tiene { $cells } casillas en vez de 9.
    }

foreign-character = «{ $character }» no es un número ni una casilla vacía ({ $place }).
pencil-marks = Una casilla tiene varios números ({ $place }). Copia solo los fijos.
variant = Es una variante ({ $name }). Nonet admite el sudoku clásico, Killer, irregular y diagonal.

unread-variant =
    Es una variante ({ $name }), y Nonet no puede leer sus reglas de esta fuente. Un enlace de
    f-puzzles o SudokuPad sí las incluiría.

diagonal = diagonal
killer = Killer
jigsaw = irregular
windoku = windoku
thermo = termómetros
anti-knight = anticaballo
samurai = samurái
kenken = KenKen
str8ts = Str8ts
one-diagonal = una sola diagonal
cage-without-sum = una jaula sin suma
no-boxes = sin cajas
anti-king = antirrey
little-killer = Little Killer
arrows = flechas
kropki = Kropki
sandwich = sándwich
even-odd = pares e impares
renban = renban
whispers = susurros
fog = niebla
extra-rules = reglas adicionales
