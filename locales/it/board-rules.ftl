cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [one] Gabbia di una casella, somma { $sum }
       *[other] Gabbia di { $count } caselle, somma { $sum }, dalla riga { $row }, colonna
            { $column }
    }

in-region = Regione { $number }

on-diagonal =
    { $number ->
        [1] Sulla diagonale che parte in alto a sinistra
       *[other] Sulla diagonale che parte in alto a destra
    }

rules = Regole
sum = Somma
left = Resto
no-combination = Nessuna combinazione ha queste cifre
combinations = Combinazioni della gabbia da { $sum }
strike-out = Barra { LIST($digits, separator: " ") }
sum-of-cells = Queste { $count } caselle fanno
sum-unknown = La somma di queste { $count } caselle non è nota
shapes = Forme

# All are masculine, as a hint says “il” or “un” before them.
shape =
    { $digit ->
        [1] Cerchio
        [2] Triangolo
        [3] Quadrato
        [4] Simbolo stella
        [5] Cuore
       *[6] Spicchio di luna
    }
