today = Hoy
to-today = Ir a hoy
previous-month = Mes anterior
next-month = Mes siguiente
day-name = { LIST($parts, separator: ". ") }
solved-levels = Resuelto: { LIST($levels, separator: ", ") }
begun-levels = Empezado: { LIST($levels, separator: ", ") }
in-streak = En racha
not-begun = Sin empezar
lost = Sin vidas
solved = Resuelto
progress = { $filled } de { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Resuelto · { $time }
solved-in = Resuelto en { $time }
continue-replay = Seguir este intento
replay-rule = Volver a jugar no cambia este resultado.

streak-rule =
    Resuelve un sudoku al día, cualquiera de los seis, para mantener tu racha. Si lo empiezas antes
    de medianoche, puedes terminarlo después. Son los mismos para todo el mundo, y también puedes
    jugar los de días pasados.

days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

on-hold = En espera

rescue =
    { $days ->
        [0] Aún puedes iniciar tu racha con el sudoku de ayer.
        [one] Aún puedes salvar tu racha de { $days } día.
       *[other] Aún puedes salvar tu racha de { $days } días.
    }

finish-yesterdays = Terminar el de ayer

result =
    { $days ->
        [0] { $date } · Aún sin racha
        [one] { $date } · Racha de { $days } día
       *[other] { $date } · Racha de { $days } días
    }

replay-result = { $date } · Repetido, no cuenta
