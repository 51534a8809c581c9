no-game = No hay ningún sudoku abierto
no-game-help = Primero empieza o abre una partida.
tools-off = El modo experto está desactivado
tools-off-help = Actívalo en Ajustes para ver todos los pasos posibles.

wrong-digits =
    Tienes números incorrectos, así que aún no se puede deducir nada. Una pista te dirá cuáles son.

solved = Resuelto
solved-help = Todos los números quedaron demostrados, sin adivinar.
hardest = Más difícil
to-hardest = Ir al siguiente de los pasos más difíciles

available =
    { $is-solved ->
        [yes] Resuelto.
       *[no] { $count ->
                [0] Solo se puede avanzar con una cadena o una red forzada. Una pista te mostrará
                    una.
               *[other] Pasos en esta posición: { $count }.
            }
    }

step = Paso { $number } de { $count }
