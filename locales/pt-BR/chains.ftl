two-links =
    .look =
        Veja onde o { $digit } cabe { FORM($first-house, "in") } e { FORM($second-house, "in") }.
    .pattern =
        { CAPITAL(FORM($first-house, "in")) }, o { $digit } só cabe em
        { LIST($start, type: "disjunction") } ou { LIST($near, type: "disjunction") }.
        { CAPITAL(FORM($second-house, "in")) }, só cabe em
        { LIST($second-places, type: "disjunction") }. { LIST($near) } { COUNT($near) ->
            [1] está
           *[other] estão
        } { FORM($bridge, "in-same") } que { LIST($far) }.
    .reasoning =
        Se { LIST($start) } não { COUNT($start) ->
            [1] é
           *[other] são
        } { $digit }, então { LIST($near, type: "disjunction") } é { $digit }. Aí { LIST($far) } não
        { COUNT($far) ->
            [1] é
           *[other] são
        } { $digit }, logo { LIST($end, type: "disjunction") } é { $digit }. Nos dois casos,
        { LIST($ends, type: "disjunction") } é { $digit }.

w-wing =
    .look =
        Procure duas células que só podem ser { LIST($pair, type: "disjunction") } e veja onde o
        { $link } cabe { FORM($house, "in") }.
    .pattern =
        Tanto { $first } quanto { $last } só podem ser { LIST($pair, type: "disjunction") }.
        { CAPITAL(FORM($house, "in")) }, o { $link } só cabe em { $near } ou { $far }. { $near }
        está { FORM($near-house, "in-same") } que { $first }, e { $far } está
        { FORM($far-house, "in-same") } que { $last }.
    .reasoning =
        Se { $near } é { $link }, então { $first } é { $digit }. Se { $far } é { $link }, então
        { $last } é { $digit }. Nos dois casos, { $first } ou { $last } é { $digit }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Siga as linhas, colunas e blocos em que o { $digit } tem poucos lugares. Comece
                { FORM($house, "in") }.
           *[no] Procure uma cadeia de escolhas do tipo “ou isto, ou aquilo”. Ela começa com o
                { $digit } { FORM($house, "in") }.
        }
    .pattern =
        Pode ser que { LIST($start, type: "disjunction") } seja { $digit }, pode ser que não. Siga a
        cadeia para ver o que acontece se não for.

ends-at-start =
    Supor que { LIST($start) } não { COUNT($start) ->
        [1] é
       *[other] são
    } { $digit } levou à conclusão oposta. Logo, { LIST($start, type: "disjunction") } é { $digit }.

ends-in-loop =
    Se { LIST($start) } não { COUNT($start) ->
        [1] é
       *[other] são
    } { $digit }, então { LIST($end, type: "disjunction") } é { $end-digit }, o que volta a
    descartar o início. A cadeia é um ciclo e funciona a partir de qualquer elo. Logo, tudo isto é
    certo: { LIST($proved, separator: "; ") }.

ends-on-one-digit =
    Assim, se { LIST($start) } não { COUNT($start) ->
        [1] é
       *[other] são
    } { $digit }, então { LIST($end, type: "disjunction") } é { $digit }. Nos dois casos,
    { LIST($ends, type: "disjunction") } é { $digit }.

ends-on-two-digits =
    Assim, { LIST($start, type: "disjunction") } é { $digit }, ou então
    { LIST($end, type: "disjunction") } é { $end-digit }.

loop-proves = { LIST($cells, type: "disjunction") } é { LIST($digits, type: "disjunction") }

clash =
    Se o { $digit } está em { LIST($other, type: "disjunction") }, ele não cabe em { $cell },
    { FORM($house, "in-same") }. E se { $cell } é { $own }, também não é { $digit }.

legend =
    Os círculos azuis são os números que entrariam; os quadrados amarelos, os que não entrariam.

suppose-not =
    { COUNT($cells) ->
        [1] Suponha que { LIST($cells) } não seja { $digit }.
       *[other] Suponha que { LIST($cells) } não sejam { $digit }.
    }

weak-in-house =
    Como o { $digit } está em { LIST($before, type: "disjunction") }, ele não cabe em
    { LIST($cells, separator: ", ", last: " nem em ") }, { FORM($house, "in-same") }.

weak-in-cell = Como { LIST($before, type: "disjunction") } é { $digit }, não é { $other }.
strong-in-house =
    Com isso, o { $digit } { FORM($house, "of") } só cabe em { LIST($cells, type: "disjunction") }.
strong-in-cell = O único outro candidato de { $cell } é o { $digit }, então { $cell } é { $digit }.
