sudoku = Sudoku
board = Tablero de sudoku
time = Tiempo
daily = Del día
daily-level = { daily } · { $level }
daily-killer = Killer del día
mistakes = Errores { $count }
lives-left = Vidas: { $left } de { $lives }
pad = Números y herramientas
undo = Deshacer
redo = Rehacer
erase = Borrar
notes = Notas
all-notes = Anotar todo
hint = Pista
finish = Terminar
clear-colours = Limpiar
done = Listo

key =
    { $remaining ->
        [one] { $digit }, falta { $remaining }
       *[other] { $digit }, faltan { $remaining }
    }

colour-key = { $number }, { $colour }
classic = Clásico
newspaper = De prensa
killer = Killer
jigsaw = Irregular
diagonal = Diagonal
mini-6 = 6×6
mini-4 = 4×4
kind-and-level = { $kind } · { $level }
easy = Fácil
medium = Medio
hard = Difícil
insane = Extremo
beyond-insane = Sobrehumano
unlimited = Sin límite
three-lives = 3 vidas
green = verde
purple = morado
orange = naranja
teal = turquesa
pink = rosa
grey = gris
