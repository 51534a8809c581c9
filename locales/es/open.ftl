source = Sudoku, enlace o código

source-help = Pega un sudoku, enlace o captura, o escribe sus números en el tablero.

paste = Pegar
file = Archivo
clear = Vaciar
pasted-text = Texto pegado

not-pasted =
    El navegador bloqueó el acceso al portapapeles. Pega directamente en el campo de arriba.

file-unreadable = No se pudo leer el archivo. Vuelve a elegirlo.
not-shared = Lo que compartiste no llegó. Guárdalo y ábrelo con «Archivo».
not-opened = No se abrió «{ $name }». { $cause }
is-backup = Esto es una copia de seguridad de Nonet, no un sudoku.
check-backup = Ver la copia
previous = Este es el sudoku anterior.
keep = Conservarlo
carry-on = Continuar
start-afresh = Empezar de cero
is-solved = Con tus números ya está resuelto.
solved = Resuelto
begun = A medias
givens-pad = Números fijos
blank = Vacía
needs-17 = Un sudoku necesita al menos 17 números fijos.
needs-more = Aún tiene más de una solución. Sigue escribiendo.
unplayable = No se puede jugar
page = Página
previous-page = Página anterior
next-page = Página siguiente
of-pages = de { $count }

puzzles =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }

givens =
    { $count ->
        [one] { $count } número fijo
       *[other] { $count } números fijos
    }

cages =
    { $count ->
        [one] { $count } jaula
       *[other] { $count } jaulas
    }

of-kind = { $kind } · { $amount }
hardest-step = Paso más difícil: { $technique }
