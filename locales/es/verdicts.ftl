correct = Correcto
nothing-marked = No hay nada marcado
nearly-there = Ya casi
another-technique = Otra técnica
not-proved = Sin demostrar
incorrect = Incorrecto
still-stuck = Correcto, pero no basta
enter-a-digit = Selecciona una casilla vacía y luego el número que va en ella.
strike-a-note = Selecciona una casilla y luego el número que quieres tachar de sus notas.

incomplete =
    { $missing ->
        [one] Vas bien, pero el mismo patrón quita { $missing } nota más.
       *[other] Vas bien, pero el mismo patrón quita { $missing } notas más.
    }

repeats = { $cell } no puede ser un { $digit }: ya hay un { $digit } en { $house }.
not-a-candidate = El { $digit } no está entre las notas de { $cell }.

removes-the-solution =
    El { $digit } es la solución de { $cell }, así que ninguna técnica puede quitar esa nota. Tacha
    las notas que el patrón descarta, no las que lo forman.

guess =
    { $is-true ->
        [yes] Al final { $cell } sí es un { $digit }, pero por ahora eso es adivinar.
       *[no] { $cell } no es un { $digit }.
    }

not-the-only-place = El { $digit } aún tiene otros lugares en su fila, su columna y su caja.

not-the-only-candidate =
    La casilla aún podría ser un { LIST($others, separator: ", un ", last: " o un ") }.

other-technique =
    { $is-placed ->
        [yes] Es cierto que { $cell } es un { $digit }, pero la técnica que lo demuestra es
            «{ $other }».
       *[no] Es cierto que { $cell } no es un { $digit }, pero la técnica que lo demuestra es
            «{ $other }».
    } La que buscas es «{ $taught }».

unproved =
    Es cierto que { $cell } no es un { $digit }, pero esta técnica no lo demuestra. Quita esa marca
    y revisa el patrón.

unproved-by-any =
    Es cierto que { $cell } no es un { $digit }, pero ningún paso sencillo lo demuestra. Quita esa
    marca y vuelve a mirar.

leads-nowhere =
    Ese paso es válido ({ $technique }), pero de él no sale ningún número. Busca uno que desbloquee
    la posición.

not-the-sum = Ninguna suma deja justo ese valor para esta casilla.
