of-link = Este enlace no abre ningún sudoku. { $cause }
empty = Está vacío: no hay nada que abrir.

no-puzzle =
    No se encontró ningún sudoku. Nonet lee una cuadrícula en una línea o por filas, un código o un
    enlace.

damaged-code = El código del sudoku está dañado: un carácter está mal, falta o sobra.

newer-code =
    El código del sudoku es de una versión más reciente de Nonet. Actualiza la app para abrirlo.

no-solution = El sudoku no tiene solución. Comprueba que los números estén bien copiados.
solved = Este sudoku ya está resuelto: no tiene casillas vacías.
cell-count = Un sudoku de 9×9 tiene 81 casillas, y este tiene { $count }.

repeat-in-row =
    El { $digit } se repite en la fila { $row }, en las columnas { $first } y { $second }.

repeat-in-column =
    El { $digit } se repite en la columna { $column }, en las filas { $first } y { $second }.

repeat-within = El { $digit } se repite { $within }: en la { $first }, y en la { $second }.
in-box = en la caja { $number }
in-oblong-box = en una caja
in-region = en una región
in-cage = en una jaula
on-diagonal = en una diagonal
too-few-givens = Muy pocos números fijos: { $count }. Un sudoku necesita al menos 17.

multiple-solutions =
    El sudoku tiene más de una solución: difieren en la { $place }. Puede que falte un número fijo.

too-many-guesses =
    Comprobar este sudoku lleva demasiado tiempo. Puede que falte un número fijo o una jaula.

unknown-rule = El sudoku tiene una regla que Nonet no conoce.
wrong-regions = Cada región debe ser de una sola pieza y tener tantas casillas como una fila.
unreadable-cage = No se puede leer una jaula: necesita una suma y casillas del tablero.
large-digit = Hay un número demasiado grande para el tablero ({ $place }).
caged-twice = Una casilla figura dos veces en las jaulas ({ $place }).
cage-sum = Una jaula tiene una suma imposible ({ $place }).
