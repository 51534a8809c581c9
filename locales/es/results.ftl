results = Resultados
solved = Resuelto
lost = Sin vidas
new-record = Nuevo récord
details = Detalles
code = Código del sudoku
copy-code = Copiar el código
copied = Copiado
not-copied = No se pudo copiar. Selecciona el texto.
to-the-calendar = Calendario
play-again = Reintentar
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Otro Fácil
        [medium] Otro Medio
        [hard] Otro Difícil
       *[insane] Otro Extremo
    }

another-newspaper = Otro de prensa
another-killer = Otro Killer
another-jigsaw = Otro irregular
another-diagonal = Otro diagonal
another-small = Otro de { $size }
faster = { $gap } menos que tu promedio
average = Justo tu promedio
slower = { $gap } más que tu promedio
under-estimate = { $gap } menos de lo previsto ({ $minutes }{ "\u00A0" }min)
as-estimated = Justo lo previsto: cerca de { $minutes }{ "\u00A0" }min
over-estimate = { $gap } más de lo previsto ({ $minutes }{ "\u00A0" }min)
try-newspaper = Prueba un sudoku de prensa
medium-is-too-full = Menos números fijos, sin técnicas nuevas
hard-is-too-technical = Tan despejado como Difícil, sin «wings»
count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Sin errores
        [one] { $count }{ "\u00A0" }error
       *[other] { $count }{ "\u00A0" }errores
    }

put-right =
    { $count ->
        [one] { $count } número corregido
       *[other] { $count } números corregidos
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }pista
       *[other] { $count }{ "\u00A0" }pistas
    }

best-time = Mejor{ "\u00A0" }tiempo{ "\u00A0" }{ $time }

games =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } · { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    } · { $rate }{ "\u00A0" }% ganadas

in-a-row = Victorias seguidas: { $now } (máximo: { $best })
daily-killers = Killers del día resueltos: { $count } · Mejor{ "\u00A0" }racha:{ "\u00A0" }{ $days }
dailies = Resueltos en este nivel: { $count } · Mejor{ "\u00A0" }racha:{ "\u00A0" }{ $days }
