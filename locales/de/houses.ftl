# Each form but [kind] and [kinds] brings its own preposition, so no sentence needs a gender.

row =
    { $form ->
        [kind] Zeile
        [this] in dieser Zeile
        [same] in derselben Zeile
        [one] in einer Zeile
       *[in] in Zeile { $number }
    }

column =
    { $form ->
        [kind] Spalte
        [this] in dieser Spalte
        [same] in derselben Spalte
        [one] in einer Spalte
       *[in] in Spalte { $number }
    }

box =
    { $form ->
        [kind] Block
        [this] in diesem Block
        [same] im selben Block
        [one] in einem Block
       *[in] { $number ->
                [1] im oberen linken Block
                [2] im oberen mittleren Block
                [3] im oberen rechten Block
                [4] im mittleren linken Block
                [5] im zentralen Block
                [6] im mittleren rechten Block
                [7] im unteren linken Block
                [8] im unteren mittleren Block
               *[9] im unteren rechten Block
            }
    }

oblong-box =
    { $form ->
        [kind] Block
        [this] in diesem Block
        [same] im selben Block
        [one] in einem Block
       *[in] { $number ->
                [1] im oberen linken Block
                [3] im oberen rechten Block
                [4] im mittleren linken Block
                [6] im mittleren rechten Block
                [7] im unteren linken Block
               *[9] im unteren rechten Block
            }
    }

region =
    { $form ->
        [kind] Region
        [this] in dieser Region
        [same] in derselben Region
        [one] in einer Region
       *[in] { $number ->
                [1] in der oberen linken Region
                [2] in der oberen mittleren Region
                [3] in der oberen rechten Region
                [4] in der mittleren linken Region
                [5] in der zentralen Region
                [6] in der mittleren rechten Region
                [7] in der unteren linken Region
                [8] in der unteren mittleren Region
               *[9] in der unteren rechten Region
            }
    }

long-diagonal =
    { $form ->
        [kind] Diagonale
        [this] auf dieser Diagonale
        [same] auf derselben Diagonale
        [one] auf einer Diagonale
       *[in] { $number ->
                [1] auf der fallenden Diagonale
               *[2] auf der steigenden Diagonale
            }
    }

cage =
    { $form ->
        [kind] Käfig
        [this] in diesem Käfig
        [same] im selben Käfig
        [one] in einem Käfig
       *[in] im { $sum }er-Käfig
    }

rows =
    { $form ->
        [kinds] Zeilen
       *[in] in den Zeilen { LIST($numbers) }
    }

columns =
    { $form ->
        [kinds] Spalten
       *[in] in den Spalten { LIST($numbers) }
    }

any-unit = { LIST($units, form: "kind", type: "disjunction") }
