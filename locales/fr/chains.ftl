two-links =
    .look =
        Regardez où peut aller le { $digit } { FORM($first-house, "in") } et
        { FORM($second-house, "in") }.
    .pattern =
        { CAPITAL(FORM($first-house, "in")) }, le { $digit } ne peut aller qu’en
        { LIST($start, separator: ", ") }{ COUNT($near) ->
            [1] { " " }ou { LIST($near) }
           *[other] , { LIST($near, type: "disjunction") }
        }. { CAPITAL(FORM($second-house, "in")) }, il ne peut aller qu’en
        { LIST($second-places, type: "disjunction") }. { LIST($near) } { COUNT($near) ->
            [1] partage
           *[other] partagent
        } { FORM($bridge, "a") } avec { LIST($far) }.
    .reasoning =
        Si le { $digit } n’est pas en { LIST($start, separator: " ni en ") }, il est en
        { LIST($near, type: "disjunction") }. Il n’est alors pas en
        { LIST($far, separator: " ni en ") }, donc il est en { LIST($end, type: "disjunction") }.
        Dans les deux cas, il y a un { $digit } en { LIST($ends, type: "disjunction") }.

w-wing =
    .look =
        Cherchez deux cases qui ne peuvent contenir que { LIST($pair, type: "disjunction") }, et
        regardez où peut aller le { $link } { FORM($house, "in") }.
    .pattern =
        { $first } et { $last } ne peuvent contenir que { LIST($pair, type: "disjunction") }.
        { CAPITAL(FORM($house, "in")) }, le { $link } ne peut aller qu’en { $near } ou { $far }.
        { $near } partage { FORM($near-house, "a") } avec { $first }, et { $far } partage
        { FORM($far-house, "a") } avec { $last }.
    .reasoning =
        Si { $near } vaut { $link }, alors { $first } vaut { $digit }. Si { $far } vaut { $link },
        alors { $last } vaut { $digit }. Dans les deux cas, il y a un { $digit } en { $first } ou
        { $last }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Suivez les lignes, colonnes et blocs où le { $digit } a peu de places. Commencez
                par { $house }.
           *[no] Cherchez une chaîne de choix entre deux options. Elle part du { $digit }
                { FORM($house, "in") }.
        }
    .pattern =
        Soit le { $digit } est en { LIST($start, type: "disjunction") }, soit il n’y est pas. Suivez
        la chaîne pour voir ce qui arrive s’il n’y est pas.

ends-at-start =
    Supposer que le { $digit } n’est pas en { LIST($start, separator: " ni en ") } a mené au
    contraire. Il est donc en { LIST($start, type: "disjunction") }.

ends-in-loop =
    Si le { $digit } n’est pas en { LIST($start, separator: " ni en ") }, alors
    { LIST($end, type: "disjunction") } vaut { $end-digit }, ce qui exclut à nouveau le point de
    départ. La chaîne forme une boucle, valable depuis n’importe quel maillon. Tout ceci est donc
    certain{ -nbsp }: { LIST($proved, separator: "\u00A0; ") }.

ends-on-one-digit =
    Ainsi, si le { $digit } n’est pas en { LIST($start, separator: " ni en ") }, il est en
    { LIST($end, type: "disjunction") }. Dans les deux cas, il y a un { $digit } en
    { LIST($ends, type: "disjunction") }.

ends-on-two-digits =
    Ainsi, soit { LIST($start, type: "disjunction") } vaut { $digit }, soit
    { LIST($end, type: "disjunction") } vaut { $end-digit }.

loop-proves = { LIST($cells, type: "disjunction") } vaut { LIST($digits, type: "disjunction") }

clash =
    Si { LIST($other, type: "disjunction") } vaut { $digit }, la case { $cell },
    { FORM($house, "in-same") }, ne peut pas valoir { $digit }. Si elle vaut { $own }, elle ne vaut
    pas { $digit } non plus.

legend =
    Les cercles bleus marquent les chiffres qui seraient placés, les carrés orangés ceux qui
    seraient exclus.

suppose-not = Supposons que le { $digit } ne soit pas en { LIST($cells, separator: " ni en ") }.

weak-in-house =
    Comme le { $digit } est en { LIST($before, type: "disjunction") }, il ne peut pas être aussi en
    { LIST($cells, separator: " ni en ") }, { FORM($house, "in-same") }.

weak-in-cell =
    Comme la case { LIST($before, type: "disjunction") } vaut { $digit }, elle ne vaut pas
    { $other }.

strong-in-house =
    { CAPITAL(FORM($house, "in")) }, le { $digit } ne peut plus aller qu’en
    { LIST($cells, type: "disjunction") }.

strong-in-cell =
    Le seul autre candidat en { $cell } est le { $digit }, donc { $cell } vaut { $digit }.
