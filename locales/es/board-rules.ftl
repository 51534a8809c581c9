cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [one] Jaula de una casilla, suma { $sum }
       *[other] Jaula de { $count } casillas, suma { $sum }, desde la fila { $row }, columna
            { $column }
    }

in-region = Región { $number }

on-diagonal =
    { $number ->
        [1] En la diagonal que baja desde la izquierda
       *[other] En la diagonal que baja desde la derecha
    }

rules = Reglas
sum = Suma
left = Falta
no-combination = Ninguna combinación tiene estos números
combinations = Combinaciones de la jaula de suma { $sum }
strike-out = Tachar { LIST($digits, separator: " ") }
sum-of-cells = Estas { $count } casillas suman
sum-unknown = No se sabe cuánto suman estas { $count } casillas
shapes = Figuras

shape =
    { $digit ->
        [1] Círculo
        [2] Triángulo
        [3] Cuadrado
        [4] Estrella
        [5] Corazón
       *[6] Luna
    }
