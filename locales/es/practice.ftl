place-a-digit = Encuentra uno y pon su número.
strike-notes = Tacha las notas que descarta.
find-a-step = Busca el siguiente paso
place-any-digit = Pon un número que puedas demostrar.
not-counted = Se te mostró el patrón, así que este ejercicio no cuenta para aprenderlo.
nothing-due = Es todo por hoy

nothing-due-help =
    Mañana habrá más, empezando por las posiciones en las que te hayas atascado en tus partidas.

keep-going = Seguir
learnt = ¡Técnica aprendida!

learnt-help =
    La encontraste en { $goal } ejercicios. Ahora búscala en una partida entera, donde nada te la
    señala.

how-to-highlight =
    Selecciona una casilla y luego un número. Sin casilla seleccionada, el número se resalta en todo
    el tablero.

digits = Números
clear = Borrar respuesta
cleared = Respuesta borrada
colour = Color
no-colour = Sin color
hint = Pista
more = Ver más
show-answer = Ver respuesta
answer = La respuesta
check = Comprobar
resume = Retomar
next-exercise = Siguiente
new-exercise = Otro ejercicio
no-highlight = Resaltado desactivado

goal =
    Una técnica cuenta cuando resuelves { $goal } ejercicios de ella, la superas en tus partidas o
    indicas que ya la conoces.

to-go =
    { $count ->
        [0] Es todo por hoy
        [one] Falta { $count } ejercicio
       *[other] Faltan { $count } ejercicios
    }

solved =
    { $is-learnt ->
        [yes] Aprendida, resueltos: { $count }
       *[no] Resueltos: { $count } de { $goal }
    }

from-your-game =
    Aquí te atascaste en una partida del { DATETIME($day, day: "numeric", month: "long") }.

stall-done = Lo resolviste sin ayuda, así que no volverá a salir.

stall-comes-back =
    Volverá a salir el { DATETIME($day, day: "numeric", month: "long") }, para que lo resuelvas sin
    ayuda.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] Pusiste { $digit }
               *[no] Borraste { $digit }
            }
       *[no] { $is-on ->
                [yes] Nota { $digit } tachada
               *[no] Nota { $digit } recuperada
            }
    }

highlight =
    { $are-notes ->
        [yes] Nota { $digit }.
       *[no] Número { $digit }.
    } { COUNT($rows) ->
        [0] En ninguna parte.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Fila { $row }, columna { LIST($columns, separator: " ") }.
       *[other] Fila { $row }, columnas { LIST($columns, separator: " ") }.
    }
