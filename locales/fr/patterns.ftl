finned-fish =
    .look = Regardez où peut aller le { $digit } { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, toutes les places du { $digit } se trouvent
        { FORM($cover, "in") }, sauf la «{ -nbsp }nageoire{ -nbsp }»{ -nbsp }: { LIST($fin) }.
    .reasoning =
        Si le { $digit } n’est pas dans la nageoire ({ LIST($fin) }), { $base } en placent un dans
        chacune { FORM($cover, "of") }, et aucune autre case de ces { FORM($cover, "kinds") } ne
        peut le recevoir. S’il y est, aucune autre case { FORM($house, "of") } ne le peut. Dans les
        deux cas, il est exclu en { LIST($losers) }.

almost-locked =
    .look =
        { CAPITAL(LIST($houses, form: "in")) }, cherchez deux groupes de cases ayant chacun un
        chiffre possible de plus que de cases.
    .pattern =
        Un groupe se compose { $first }. L’autre se compose { $second }. Chacun a un chiffre de plus
        que de cases{ -nbsp }: il en laisse donc exactement un de côté.
    .reasoning =
        Les groupes ne peuvent pas avoir tous deux le
        { LIST($links, separator: ", ni tous deux le ") }{ -nbsp }:
        { LIST($clashes, separator: "\u00A0; ") }. { COUNT($links) ->
            [1] L’un des groupes laisse donc le { LIST($links) } de côté, et utilise tous ses autres
                chiffres.
           *[other] Chaque groupe laisse donc de côté l’un des chiffres { LIST($links) }, et utilise
                tous les autres.
        } Dans les deux cas, { LIST($certain, separator: "\u00A0; ") }. Une case qui voit ici toutes
        les places d’un chiffre ne peut pas le contenir.

# It begins with its preposition, which contracts: « se compose des cases ».
group =
    { COUNT($cells) ->
        [1] de la seule case { LIST($cells) }, qui ne peut contenir que
            { LIST($digits, type: "disjunction") }
       *[other] des cases { LIST($cells) } { FORM($house, "of") }, qui ne peuvent contenir que
            { LIST($digits, type: "disjunction") }
    }

group-clash =
    un { $digit } en { LIST($one, type: "disjunction") } exclurait un { $digit } en
    { LIST($other) }

group-holds = { LIST($cells, type: "disjunction") } vaut { $digit }

rectangle =
    .look =
        { CAPITAL(LIST($boxes, form: "in")) }, cherchez un rectangle de cases pouvant contenir
        { LIST($digits, type: "disjunction") }.
    .pattern =
        Les cases { LIST($cells) } forment un rectangle sur deux lignes, deux colonnes et deux
        blocs. { LIST($floor) } ne peuvent contenir que { LIST($digits, type: "disjunction") }.
    .reasoning =
        Si les quatre coins ne contenaient que { LIST($digits) }, on pourrait échanger ces chiffres
        et obtenir une deuxième solution.

rectangle-one-corner =
    Or la grille n’en a qu’une{ -nbsp }: { $cell } contient donc un autre chiffre.

rectangle-one-extra =
    Or la grille n’en a qu’une{ -nbsp }: { LIST($roof, type: "disjunction") } vaut donc { $extra },
    leur seul autre candidat. Une case qui voit les deux ne peut pas valoir { $extra }.

rectangle-subset =
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($partners) } { COUNT($partners) ->
            [1] ne peut
           *[other] ne peuvent
        } contenir que { LIST($theirs, type: "disjunction") }.
    .reasoning =
        Or la grille n’en a qu’une{ -nbsp }: { LIST($roof, type: "disjunction") } vaut donc
        { LIST($extras, type: "disjunction") }. Avec { LIST($partners) }, cela réserve
        { LIST($digits) } { FORM($house, "in") }.

rectangle-confined =
    Or la grille n’en a qu’une{ -nbsp }: { LIST($roof, type: "disjunction") } contient donc un autre
    chiffre. L’une de ces deux cases vaut { $digit }, qui n’a pas d’autre place
    { FORM($house, "in") }. Il n’y reste donc pas de place pour le { LIST($other) }.

bug =
    .look =
        Toutes les cases vides ont deux chiffres possibles, sauf une. Trouvez-la
        { FORM($house, "in") }.
    .pattern =
        Seule la case { $cell } a trois candidats{ -nbsp }: { LIST($options) }. Le { $digit } a
        trois places dans sa ligne, sa colonne et son bloc. À part cela, chaque chiffre manquant a
        exactement deux places par ligne, par colonne et par bloc.
    .reasoning =
        Si { $cell } ne valait pas { $digit }, tous les choix iraient par deux. On pourrait alors
        donner à chaque case vide son autre chiffre, et obtenir une deuxième solution. Or la grille
        n’en a qu’une{ -nbsp }: { $cell } vaut donc { $digit }.
