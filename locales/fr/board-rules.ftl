cell-with-rules = { LIST($parts, separator: ". ") }

in-cage =
    { $count ->
        [one] Cage d’une case, somme { $sum }
       *[other] Cage de { $count } cases, somme { $sum }, à partir de la ligne { $row }, colonne
            { $column }
    }

in-region = Région { $number }

on-diagonal =
    { $number ->
        [1] Sur la diagonale qui part d’en haut à gauche
       *[other] Sur la diagonale qui part d’en haut à droite
    }

rules = Règles
sum = Total
left = Reste
no-combination = Aucune combinaison n’a ces chiffres
combinations = Combinaisons de la cage de somme { $sum }
strike-out = Barrer { LIST($digits, separator: " ") }
sum-of-cells = Somme de ces { $count } cases
sum-unknown = La somme de ces { $count } cases est inconnue
shapes = Formes

# All are masculine, as a hint says « le » or « un » before them.
shape =
    { $digit ->
        [1] Cercle
        [2] Triangle
        [3] Carré
        [4] Symbole étoile
        [5] Cœur
       *[6] Croissant de lune
    }
