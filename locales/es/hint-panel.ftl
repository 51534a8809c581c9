lesson = Lección
close = Cerrar la pista
searching = Buscando el paso más sencillo… Cualquier jugada detiene la búsqueda.
previous-link = Eslabón anterior
next-link = Eslabón siguiente
conclusion = Final
reveal = Revelar casilla
show = Mostrar
explain = Explicar

link =
    { $place ->
        [0]
            { $count ->
                [one] { $count } eslabón
               *[other] { $count } eslabones
            }
       *[other] Eslabón { $place } de { $count }
    }

rewind =
    { $moves ->
        [one] Deshacer { $moves } jugada
       *[other] Deshacer { $moves } jugadas
    }

nothing-to-check = Aún no hay nada que comprobar.
all-right = Por ahora, todo está bien.

wrong-digits =
    { $count ->
        [1] Tienes un número incorrecto.
       *[other] Tienes { $count } números incorrectos.
    }
