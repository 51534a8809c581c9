wins = Victorias
losses = Derrotas
win-rate = Ganadas
in-a-row = Victorias seguidas
most-in-a-row = Mejor serie
streak = Racha
streak-on-hold = Racha en espera
best-streak = Mejor racha
best-time = Mejor tiempo
solved = Resueltos
kind = Estadísticas
regular = Normales
daily = Del día
times = Tiempos de las últimas victorias
time-axis = Tiempo
wins-axis = Victorias por fecha
average = Promedio
record = Récord
not-averaged = No se promedia
recent = Últimas partidas
show-all = Ver todas
no-games = Aún no hay partidas de este nivel

no-games-help =
    Termina una y tus tiempos aparecerán aquí. Los sudokus importados o de enlaces no cuentan.

no-dailies = Aún no hay sudokus del día de este nivel
no-dailies-help = Resuelve el de hoy, o cualquiera que tengas pendiente, y tu tiempo aparecerá aquí.
to-the-game = Ir a jugar
to-the-calendar = Abrir el calendario
reset-ask = Borrar estadísticas
reset-title = ¿Borrar las estadísticas?

reset-warning =
    Se borrarán tus victorias, derrotas, mejores tiempos y últimas partidas de todos los tipos y
    niveles, y no se puede deshacer. Se conservan tus partidas guardadas y tus resultados de los
    sudokus del día.

reset = Borrar
was-reset = Estadísticas borradas.
play-again = Jugar otra vez
percent = { $rate }{ "\u00A0" }%
average-line = Promedio { $time }

chart =
    Gráfico de barras, de la victoria más antigua a la más reciente:
    { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [one] Victoria
       *[other] Victorias
    }

losses-label =
    { $count ->
        [one] Derrota
       *[other] Derrotas
    }

mistakes-label =
    { $count ->
        [one] Error
       *[other] Errores
    }

hints-label =
    { $count ->
        [one] Pista
       *[other] Pistas
    }

won = Ganada
lost = Perdida
abandoned = Abandonada
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }

mistakes =
    { $count ->
        [one] { $count }{ "\u00A0" }error
       *[other] { $count }{ "\u00A0" }errores
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }pista
       *[other] { $count }{ "\u00A0" }pistas
    }

quicker = { $percent }{ "\u00A0" }% más rápido que antes
slower = { $percent }{ "\u00A0" }% más lento que antes
steady = Tiempos estables
no-trend = Faltan victorias para ver la tendencia
no-wins = Aún sin victorias
