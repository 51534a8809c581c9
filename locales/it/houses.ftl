# Forms: name (la riga 3), in (nella riga 3), of (della riga 3), kind (riga), this (questa riga),
# its (la sua riga) and same (nella stessa riga).
row =
    { $form ->
        [kind] riga
        [this] questa riga
        [its] la sua riga
        [same] nella stessa riga
        [in] nella riga { $number }
        [of] della riga { $number }
       *[name] la riga { $number }
    }

column =
    { $form ->
        [kind] colonna
        [this] questa colonna
        [its] la sua colonna
        [same] nella stessa colonna
        [in] nella colonna { $number }
        [of] della colonna { $number }
       *[name] la colonna { $number }
    }

box =
    { $form ->
        [kind] riquadro
        [this] questo riquadro
        [its] il suo riquadro
        [same] nello stesso riquadro
       *[name] { $form ->
                [in] nel
                [of] del
               *[name] il
            } riquadro { $number ->
                [1] in alto a sinistra
                [2] in alto al centro
                [3] in alto a destra
                [4] al centro a sinistra
                [5] centrale
                [6] al centro a destra
                [7] in basso a sinistra
                [8] in basso al centro
               *[9] in basso a destra
            }
    }

oblong-box =
    { $form ->
        [kind] riquadro
        [this] questo riquadro
        [its] il suo riquadro
        [same] nello stesso riquadro
       *[name] { $form ->
                [in] nel
                [of] del
               *[name] il
            } riquadro { $number ->
                [1] in alto a sinistra
                [3] in alto a destra
                [4] al centro a sinistra
                [6] al centro a destra
                [7] in basso a sinistra
               *[9] in basso a destra
            }
    }

region =
    { $form ->
        [kind] regione
        [this] questa regione
        [its] la sua regione
        [same] nella stessa regione
       *[name] { $form ->
                [in] nella
                [of] della
               *[name] la
            } regione { $number ->
                [1] in alto a sinistra
                [2] in alto al centro
                [3] in alto a destra
                [4] al centro a sinistra
                [5] centrale
                [6] al centro a destra
                [7] in basso a sinistra
                [8] in basso al centro
               *[9] in basso a destra
            }
    }

long-diagonal =
    { $form ->
        [kind] diagonale
        [this] questa diagonale
        [its] la sua diagonale
        [same] sulla stessa diagonale
       *[name] { $form ->
                [in] sulla
                [of] della
               *[name] la
            } diagonale { $number ->
                [1] discendente
               *[2] ascendente
            }
    }

cage =
    { $form ->
        [kind] gabbia
        [this] questa gabbia
        [its] la sua gabbia
        [same] nella stessa gabbia
        [in] nella gabbia da { $sum }
        [of] della gabbia da { $sum }
       *[name] la gabbia da { $sum }
    }

rows =
    { $form ->
        [kind] riga
        [kinds] righe
        [in] nelle righe { LIST($numbers) }
        [of] delle righe { LIST($numbers) }
       *[name] le righe { LIST($numbers) }
    }

columns =
    { $form ->
        [kind] colonna
        [kinds] colonne
        [in] nelle colonne { LIST($numbers) }
        [of] delle colonne { LIST($numbers) }
       *[name] le colonne { LIST($numbers) }
    }

any-unit = { LIST($units, form: "kind", type: "disjunction") }
