look-at-cage =
    .last = En { $house }, mira la jaula de suma { $sum }: está casi llena.
    .combination =
        En { $house }, mira la jaula de suma { $sum }: pocos números pueden dar ese total.
    .candidates =
        En { $house }, mira la jaula de suma { $sum }: no todos sus candidatos pueden dar ese total.
    .claim = En { $house }, mira la jaula de suma { $sum }: hay un número que no le puede faltar.

look-at-area =
    .one = Suma las jaulas de { $area }: solo sobra una casilla.
    .several = Suma las jaulas de { $area }: solo sobran unas pocas casillas.
    .split = Suma las jaulas de { $area }: solo una tiene casillas vacías tanto dentro como fuera.
    .difference =
        Suma las jaulas de { $area } y compara lo que queda sin cubrir con lo que sobresale.

blocks = { LIST($houses) }

cage-rest =
    { COUNT($digits) ->
        [0] Las casillas { LIST($cells) } forman la jaula de suma { $sum }.
       *[other] La jaula de suma { $sum } ya tiene el
            { LIST($digits, separator: ", el ", last: " y el ") }. { COUNT($cells) ->
                [1] Solo queda vacía
               *[other] Solo quedan vacías
            } { LIST($cells) }.
    }

area-total =
    { $count ->
        [1] Los números de { $area } suman { $total }.
       *[other] Juntas, { $area } suman { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Compáralo con la jaula de suma { $total }.
       *[other] Compáralo con las jaulas de { LIST($sums) }, que suman { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] Esa cuenta no incluye el { $total } que ya hay dentro.
       *[other] Esa cuenta no incluye el { LIST($digits, separator: ", el ", last: " y el ") }, que
            ya están dentro y suman { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] En la cuenta entra el { $total } que está fuera.
       *[other] En la cuenta entran el { LIST($digits, separator: ", el ", last: " y el ") }, que
            están fuera y suman { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] La única casilla vacía que queda sin cubrir es { LIST($cells) }.
       *[other] Las únicas casillas vacías que quedan sin cubrir son { LIST($cells) }.
    }

outies =
    { COUNT($cells) ->
        [1] La única casilla vacía que sobresale es { LIST($cells) }.
       *[other] Las únicas casillas vacías que sobresalen son { LIST($cells) }.
    }

leaves =
    { $is-cage ->
        [yes] En esta jaula, { $sum-of } = { $equation }.
       *[no] La diferencia da { $sum-of } = { $equation }.
    }

one-combination =
    En una jaula no se repiten números, así que la única forma de sumar eso es { $set }.

ways = Con sus candidatos, { $sum-of } solo puede ser { LIST($ways, type: "disjunction") }.

sets =
    Con sus candidatos, estas casillas solo pueden llevar { LIST($sets, type: "disjunction") }, en
    algún orden.

misfits =
    Con { LIST($misfits, separator: ", con ", last: " o con ") }, las demás casillas no podrían
    completar la suma.

digits-in = un { LIST($digits, separator: ", un ", last: " o un ") } en { $cell }
impossible =
    Con sus candidatos, estos casos llevan a un conflicto: { LIST($cases, separator: "; ") }.

impossible-case =
    con { $supposed }, { $sum-of } tendría que dar { LIST($totals, type: "disjunction") }

holds = En cualquier caso, hay un { $digit } en { LIST($cells, type: "disjunction") }.
held-against = Ese es el único { $digit } de { LIST($houses) }.

needs =
    En { $house }, el { $digit } solo puede ir en { LIST($cells, type: "disjunction") }. Así que la
    jaula tiene su { $digit } ahí, y en ningún otro lugar.

killer-pair =
    .look =
        En { $house }, busca jaulas que necesiten por fuerza un
        { LIST($digits, separator: ", un ", last: " o un ") }.
    .pattern = { $first } { $second }
    .reasoning =
        Así que cada una lleva un { LIST($digits, separator: ", un ", last: " o un ") }, y siempre
        dentro de { $house }. Entre las dos acaparan ambos números, y ninguna otra casilla de la
        { FORM($house, "kind") } puede llevarlos.

cage-holder =
    Las casillas vacías de la jaula de suma { $sum }, { LIST($cells) }, solo pueden llevar
    { LIST($sets, type: "disjunction") }.

cell-holder =
    La casilla { $cell } solo puede ser un { LIST($digits, separator: ", un ", last: " o un ") }.

leftovers =
    .look =
        { $count ->
            [1] Compara { $lines } con la región que queda en su mayor parte ahí.
           *[other] Compara { $lines } con las { $count } regiones que quedan en su mayor parte ahí.
        }
    .pattern =
        { $count ->
            [1] Las dos llevan cada número una vez. Solo { $lines } incluye { LIST($innies) }, y
                solo la región incluye { LIST($outies) }.
           *[other] Los dos conjuntos de casillas llevan cada número las mismas veces. Solo
                { $lines } incluyen { LIST($innies) }, y solo las regiones incluyen
                { LIST($outies) }.
        }
    .reasoning =
        Todas las demás casillas son comunes, así que estos sobrantes llevan los mismos números. En
        { LIST($innies) } solo { COUNT($inside) ->
            [1] cabe el
           *[other] caben los números
        } { LIST($inside) }, y en { LIST($outies) }, solo { COUNT($outside) ->
            [1] el
           *[other] los números
        } { LIST($outside) }.

weak-in-cage =
    Como { LIST($before) } es un { $digit }, { LIST($cells) } no puede ser un { $other }: en su
    jaula tienen que sumar { $total }.

excluded =
    Con lo que les queda a sus otras casillas, la jaula de suma { $sum } no cuadra si { $cell } es
    un { LIST($digits, separator: ", un ", last: " o un ") }.

because-of-sum = por la suma de su jaula
