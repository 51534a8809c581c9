# The forms carry the article, which agrees and contracts (« du bloc »), and the preposition:
# « sur » a row or a diagonal, but « dans » any other house.
row =
    { $form ->
        [kind] ligne
        [a] une ligne
        [this] cette ligne
        [its] sa ligne
        [in-same] sur la même ligne
        [in] sur la ligne { $number }
        [of] de la ligne { $number }
       *[name] la ligne { $number }
    }

column =
    { $form ->
        [kind] colonne
        [a] une colonne
        [this] cette colonne
        [its] sa colonne
        [in-same] dans la même colonne
        [in] dans la colonne { $number }
        [of] de la colonne { $number }
       *[name] la colonne { $number }
    }

box =
    { $form ->
        [kind] bloc
        [a] un bloc
        [this] ce bloc
        [its] son bloc
        [in-same] dans le même bloc
       *[other] { $form ->
                [in] dans le
                [of] du
               *[name] le
            } bloc { $number ->
                [1] en haut à gauche
                [2] en haut au milieu
                [3] en haut à droite
                [4] du milieu à gauche
                [5] du centre
                [6] du milieu à droite
                [7] en bas à gauche
                [8] en bas au milieu
               *[9] en bas à droite
            }
    }

oblong-box =
    { $form ->
        [kind] bloc
        [a] un bloc
        [this] ce bloc
        [its] son bloc
        [in-same] dans le même bloc
       *[other] { $form ->
                [in] dans le
                [of] du
               *[name] le
            } bloc { $number ->
                [1] en haut à gauche
                [3] en haut à droite
                [4] du milieu à gauche
                [6] du milieu à droite
                [7] en bas à gauche
               *[9] en bas à droite
            }
    }

region =
    { $form ->
        [kind] région
        [a] une région
        [this] cette région
        [its] sa région
        [in-same] dans la même région
       *[other] { $form ->
                [in] dans la
                [of] de la
               *[name] la
            } région { $number ->
                [1] en haut à gauche
                [2] en haut au milieu
                [3] en haut à droite
                [4] du milieu à gauche
                [5] du centre
                [6] du milieu à droite
                [7] en bas à gauche
                [8] en bas au milieu
               *[9] en bas à droite
            }
    }

long-diagonal =
    { $form ->
        [kind] diagonale
        [a] une diagonale
        [this] cette diagonale
        [its] sa diagonale
        [in-same] sur la même diagonale
       *[other] { $form ->
                [in] sur la
                [of] de la
               *[name] la
            } diagonale { $number ->
                [1] descendante
               *[2] montante
            }
    }

cage =
    { $form ->
        [kind] cage
        [a] une cage
        [this] cette cage
        [its] sa cage
        [in-same] dans la même cage
        [in] dans la cage de somme { $sum }
        [of] de la cage de somme { $sum }
       *[name] la cage de somme { $sum }
    }

rows =
    { $form ->
        [kind] ligne
        [kinds] lignes
        [in-same] sur la même ligne
        [in] sur les lignes { LIST($numbers) }
        [of] des lignes { LIST($numbers) }
       *[name] les lignes { LIST($numbers) }
    }

columns =
    { $form ->
        [kind] colonne
        [kinds] colonnes
        [in-same] dans la même colonne
        [in] dans les colonnes { LIST($numbers) }
        [of] des colonnes { LIST($numbers) }
       *[name] les colonnes { LIST($numbers) }
    }

any-unit =
    { $form ->
        [neither] ni { LIST($units, form: "kind", separator: ", ni ") }
       *[any] { LIST($units, form: "a", type: "disjunction") }
    }
