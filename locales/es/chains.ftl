two-links =
    .look = Mira dónde puede ir el { $digit } en { $first-house } y en { $second-house }.
    .pattern =
        En { $first-house }, el { $digit } solo puede ir en { LIST($start, separator: ", ") } o
        { LIST($near, type: "disjunction") }. En { $second-house }, solo en
        { LIST($second-places, type: "disjunction") }. { LIST($near) } { COUNT($near) ->
            [1] comparte
           *[other] comparten
        } { FORM($bridge, "kind") } con { LIST($far) }.
    .reasoning =
        Si el { $digit } no va en { LIST($start, separator: ", ", last: " ni ") }, va en
        { LIST($near, type: "disjunction") }. Entonces no va en
        { LIST($far, separator: ", ", last: " ni ") }, así que va en
        { LIST($end, type: "disjunction") }. En ambos casos, hay un { $digit } en
        { LIST($ends, type: "disjunction") }.

w-wing =
    .look =
        Busca dos casillas que solo puedan ser un
        { LIST($pair, separator: ", un ", last: " o un ") }, y mira dónde puede ir el { $link } en
        { $house }.
    .pattern =
        Tanto { $first } como { $last } solo pueden ser un
        { LIST($pair, separator: ", un ", last: " o un ") }. En { $house }, el { $link } solo puede
        ir en { $near } o { $far }. { $near } comparte { FORM($near-house, "kind") } con { $first },
        y { $far } comparte { FORM($far-house, "kind") } con { $last }.
    .reasoning =
        Si { $near } es un { $link }, { $first } es un { $digit }. Si { $far } es un { $link },
        { $last } es un { $digit }. En ambos casos, hay un { $digit } en { $first } o { $last }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Recorre las filas, columnas y cajas donde el { $digit } tiene pocos lugares.
                Empieza por { $house }.
           *[no] Busca una cadena de alternativas: o una cosa o la otra. Empieza con el { $digit }
                en { $house }.
        }
    .pattern =
        Puede que el { $digit } vaya en { LIST($start, type: "disjunction") }, y puede que no. Sigue
        la cadena para ver qué pasa si no.

ends-at-start =
    Suponer que el { $digit } no va en { LIST($start, separator: ", ", last: " ni ") } nos lleva a
    lo contrario. Así que el { $digit } va en { LIST($start, type: "disjunction") }.

ends-in-loop =
    Si el { $digit } no va en { LIST($start, separator: ", ", last: " ni ") }, el { $end-digit } va
    en { LIST($end, type: "disjunction") }, lo que vuelve a descartar el inicio. La cadena es un
    bucle y funciona desde cualquier eslabón. Así que todo esto es seguro:
    { LIST($proved, separator: "; ") }.

ends-on-one-digit =
    Así que, si el { $digit } no va en { LIST($start, separator: ", ", last: " ni ") }, va en
    { LIST($end, type: "disjunction") }. En ambos casos, hay un { $digit } en
    { LIST($ends, type: "disjunction") }.

ends-on-two-digits =
    Así que o bien el { $digit } va en { LIST($start, type: "disjunction") }, o bien el
    { $end-digit } va en { LIST($end, type: "disjunction") }.

loop-proves =
    en { LIST($cells, type: "disjunction") } hay un
    { LIST($digits, separator: ", un ", last: " o un ") }

clash =
    Si el { $digit } va en { LIST($other, type: "disjunction") }, no puede ir en { $cell }, que está
    en la misma { FORM($house, "kind") }. Y si { $cell } es un { $own }, tampoco es un { $digit }.

legend = Los círculos azules son números que irían ahí; los cuadrados ámbar, los que no.
suppose-not = Supón que el { $digit } no va en { LIST($cells, separator: ", ", last: " ni ") }.

weak-in-house =
    Como el { $digit } va en { LIST($before, type: "disjunction") }, no puede ir en
    { LIST($cells, separator: ", ", last: " ni ") }, de la misma { FORM($house, "kind") }.

weak-in-cell = Como { LIST($before, type: "disjunction") } es un { $digit }, no es un { $other }.

strong-in-house =
    Entonces, en { $house }, el { $digit } solo puede ir en { LIST($cells, type: "disjunction") }.

strong-in-cell =
    En { $cell } solo queda otro candidato, el { $digit }, así que { $cell } es un { $digit }.
