puzzles = Sudokus
current = Actual
four = 4 nuevos
six = 6 nuevos
kind = Tipo
mixed = Variados
solutions = Soluciones
solutions-help = En una página aparte
print = Imprimir
others = Otros sudokus

paper-help =
    Cabe en papel A4 y carta. También puedes guardarlo en PDF desde el diálogo de impresión.

preview = Vista previa
footer = ¿No avanzas? Escribe el código del sudoku en { $address } y pide una pista.
