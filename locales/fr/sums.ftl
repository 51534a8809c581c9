look-at-cage =
    .last =
        Regardez la cage de somme { $sum } { FORM($house, "in") }{ -nbsp }: elle est presque pleine.
    .combination =
        Regardez la cage de somme { $sum } { FORM($house, "in") }{ -nbsp }: peu de chiffres donnent
        cette somme.
    .candidates =
        Regardez la cage de somme { $sum } { FORM($house, "in") }{ -nbsp }: certains de ses
        candidats ne permettent pas cette somme.
    .claim =
        Regardez la cage de somme { $sum } { FORM($house, "in") }{ -nbsp }: un chiffre y est imposé.

look-at-area =
    .one = Additionnez les cages { FORM($area, "of") }{ -nbsp }: il ne reste qu’une case.
    .several = Additionnez les cages { FORM($area, "of") }{ -nbsp }: il ne reste que quelques cases.
    .split =
        Additionnez les cages { FORM($area, "of") }{ -nbsp }: une seule a des cases vides à la fois
        dedans et dehors.
    .difference =
        Additionnez les cages { FORM($area, "of") }, et comparez ce qui rentre à ce qui sort.

blocks =
    { $form ->
        [of] { LIST($houses, form: "of") }
       *[name] { LIST($houses) }
    }

cage-rest =
    { COUNT($digits) ->
        [0] { COUNT($cells) ->
                [1] La case { LIST($cells) } forme la cage de somme { $sum }.
               *[other] Les cases { LIST($cells) } forment la cage de somme { $sum }.
            }
       *[other] La cage de somme { $sum } contient déjà { COUNT($digits) ->
                [1] un { LIST($digits) }
               *[other] { LIST($digits) }
            }. { COUNT($cells) ->
                [1] Seule la case { LIST($cells) } est vide.
               *[other] Seules les cases { LIST($cells) } sont vides.
            }
    }

area-total =
    { $count ->
        [1] Les chiffres { FORM($area, "of") } totalisent { $total }.
       *[other] Ensemble, { $area } totalisent { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Comparez avec la cage de somme { $total }.
       *[other] Comparez avec les cages de sommes { LIST($sums) }, qui font { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] Ce compte omet le { $total } déjà placé à l’intérieur.
       *[other] Ce compte omet les chiffres { LIST($digits) } déjà placés à l’intérieur, qui font
            { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] Ce compte inclut le { $total } placé à l’extérieur.
       *[other] Ce compte inclut les chiffres { LIST($digits) } placés à l’extérieur, qui font
            { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] La seule case vide non comptée est { LIST($cells) }.
       *[other] Les seules cases vides non comptées sont { LIST($cells) }.
    }

outies =
    { COUNT($cells) ->
        [1] La seule case vide qui sort est { LIST($cells) }.
       *[other] Les seules cases vides qui sortent sont { LIST($cells) }.
    }

leaves =
    { $is-cage ->
        [yes] Dans cette cage, { $sum-of } = { $equation }.
       *[no] La différence donne { $sum-of } = { $equation }.
    }

one-combination =
    Aucun chiffre ne se répète dans une cage{ -nbsp }: la seule combinaison est donc { $set }.

ways = D’après les candidats, { $sum-of } ne peut être que { LIST($ways, type: "disjunction") }.

sets =
    D’après leurs candidats, ces cases ne peuvent contenir que { LIST($sets, type: "disjunction") },
    dans un ordre ou un autre.

misfits =
    Avec { LIST($misfits, separator: ", ", last: ", ou ") }, les autres cases ne pourraient pas
    recevoir le reste.

digits-in = { LIST($digits, type: "disjunction") } en { $cell }

impossible =
    Leurs candidats ne permettent aucun de ces cas sans conflit{ -nbsp }:
    { LIST($cases, separator: "\u00A0; ") }.

impossible-case =
    avec { $supposed }, { $sum-of } devrait valoir { LIST($totals, type: "disjunction") }

holds = Dans tous les cas, il y a un { $digit } en { LIST($cells, type: "disjunction") }.
held-against = C’est l’unique { $digit } { LIST($houses, form: "of") }.

needs =
    { CAPITAL(FORM($house, "in")) }, le { $digit } ne peut aller qu’en
    { LIST($cells, type: "disjunction") }. La cage a donc son { $digit } là, et nulle part ailleurs.

killer-pair =
    .look =
        { CAPITAL(FORM($house, "in")) }, cherchez des cages qui ont forcément un
        { LIST($digits, separator: ", un ", last: " ou un ") }.
    .pattern = { $first } { $second }
    .reasoning =
        Chacune contient donc un { LIST($digits, separator: ", un ", last: " ou un ") }, et
        seulement { FORM($house, "in") }. À elles deux, elles prennent ces deux chiffres, et aucune
        autre case de { FORM($house, "this") } ne peut les recevoir.

cage-holder =
    Les cases vides de la cage de somme { $sum }, { LIST($cells) }, ne peuvent contenir que
    { LIST($sets, type: "disjunction") }.

cell-holder = La case { $cell } ne peut contenir que { LIST($digits, type: "disjunction") }.

leftovers =
    .look =
        { $count ->
            [1] Comparez { $lines } avec la région qui s’y trouve en majeure partie.
           *[other] Comparez { $lines } avec les { $count } régions qui s’y trouvent en majeure
                partie.
        }
    .pattern =
        { $count ->
            [1] Toutes deux contiennent une fois chaque chiffre. Seule { $lines } comprend
                { LIST($innies) }, et seule la région comprend { LIST($outies) }.
           *[other] Ces deux ensembles contiennent chaque chiffre le même nombre de fois. Seules
                { $lines } comprennent { LIST($innies) }, et seules les régions comprennent
                { LIST($outies) }.
        }
    .reasoning =
        Toutes leurs autres cases sont communes{ -nbsp }: ces restes ont donc les mêmes chiffres. En
        { LIST($innies) }, il ne peut y avoir que { LIST($inside, type: "disjunction") }, et en
        { LIST($outies) }, que { LIST($outside, type: "disjunction") }.

weak-in-cage =
    Comme { LIST($before) } vaut { $digit }, { LIST($cells) } ne peut pas valoir
    { $other }{ -nbsp }: dans leur cage, ces deux cases doivent totaliser { $total }.

excluded =
    Avec ce qui reste à ses autres cases, la cage ne peut pas totaliser { $sum } si { $cell } vaut
    { LIST($digits, type: "disjunction") }.

because-of-sum = à cause de la somme de sa cage
