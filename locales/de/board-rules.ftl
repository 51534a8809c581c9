cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [one] Käfig aus einem Feld, Summe { $sum }
       *[other] Käfig aus { $count } Feldern, Summe { $sum }, ab Zeile { $row }, Spalte { $column }
    }

in-region = Region { $number }

on-diagonal =
    { $number ->
        [1] Auf der Diagonale von links oben
       *[other] Auf der Diagonale von rechts oben
    }

rules = Regeln
sum = Summe
left = Rest
no-combination = Keine Kombination passt dazu
combinations = Kombinationen des { $sum }er-Käfigs
strike-out = { LIST($digits, separator: " ") } streichen
sum-of-cells = Diese { $count } Felder ergeben
sum-unknown = Die Summe dieser { $count } Felder ist unbekannt
shapes = Formen

shape =
    { $digit ->
        [1] Kreis
        [2] Dreieck
        [3] Quadrat
        [4] Stern
        [5] Herz
       *[6] Mond
    }
