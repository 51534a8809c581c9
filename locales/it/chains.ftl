two-links =
    .look =
        Guarda dove può andare { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } { FORM($first-house, "in") } e { FORM($second-house, "in") }.
    .pattern =
        { CAPITAL(FORM($first-house, "in")) }, { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } può andare solo in { LIST($start, type: "disjunction") } o
        { LIST($near, type: "disjunction") }. { CAPITAL(FORM($second-house, "in")) }, solo in
        { LIST($second-places, type: "disjunction") }. { LIST($near) } { COUNT($near) ->
            [1] è
           *[other] sono
        } { FORM($bridge, "same") } di { LIST($far) }.
    .reasoning =
        Se { LIST($start) } non { COUNT($start) ->
            [1] è
           *[other] sono
        } { $digit }, allora { LIST($near, type: "disjunction") } è { $digit }. Perciò
        { LIST($far) } non { COUNT($far) ->
            [1] è
           *[other] sono
        } { $digit }, e dunque { LIST($end, type: "disjunction") } è { $digit }. In ogni caso,
        { LIST($ends, type: "disjunction") } è { $digit }.

w-wing =
    .look =
        Cerca due caselle che possono essere solo { LIST($pair, type: "disjunction") }, e guarda
        dove può andare { $link ->
            [1] l’{ $link }
            [8] l’{ $link }
           *[other] il { $link }
        } { FORM($house, "in") }.
    .pattern =
        Sia { $first } sia { $last } possono essere solo { LIST($pair, type: "disjunction") }.
        { CAPITAL(FORM($house, "in")) }, { $link ->
            [1] l’{ $link }
            [8] l’{ $link }
           *[other] il { $link }
        } può andare solo in { $near } o { $far }. { $near } è { FORM($near-house, "same") } di
        { $first }, mentre { $far } è { FORM($far-house, "same") } di { $last }.
    .reasoning =
        Se { $near } è { $link }, allora { $first } è { $digit }. Se { $far } è { $link }, allora
        { $last } è { $digit }. In entrambi i casi, { $first } o { $last } è { $digit }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Segui le righe, le colonne e i riquadri in cui { $digit ->
                    [1] l’{ $digit }
                    [8] l’{ $digit }
                   *[other] il { $digit }
                } ha pochi posti. Comincia con { $house }.
           *[no] Cerca una catena di scelte tra due alternative. Parte dalla cifra { $digit }
                { FORM($house, "in") }.
        }
    .pattern =
        I casi sono due: { LIST($start, type: "disjunction") } è { $digit }, oppure no. Segui la
        catena per vedere che cosa succede nel secondo caso.

ends-at-start =
    Supporre che { LIST($start) } non { COUNT($start) ->
        [1] sia
       *[other] siano
    } { $digit } ha portato al contrario. Quindi { LIST($start, type: "disjunction") } è { $digit }.

ends-in-loop =
    Se { LIST($start) } non { COUNT($start) ->
        [1] è
       *[other] sono
    } { $digit }, allora { LIST($end, type: "disjunction") } è { $end-digit }, il che esclude di
    nuovo il candidato di partenza. La catena è un ciclo, e funziona da qualunque anello. Quindi
    tutto questo è certo: { LIST($proved, separator: "; ") }.

ends-on-one-digit =
    Dunque, se { LIST($start) } non { COUNT($start) ->
        [1] è
       *[other] sono
    } { $digit }, allora { LIST($end, type: "disjunction") } è { $digit }. In ogni caso,
    { LIST($ends, type: "disjunction") } è { $digit }.

ends-on-two-digits =
    Dunque { LIST($start, type: "disjunction") } è { $digit }, oppure
    { LIST($end, type: "disjunction") } è { $end-digit }.

loop-proves = { LIST($cells, type: "disjunction") } è { LIST($digits, type: "disjunction") }

clash =
    Se { LIST($other, type: "disjunction") } è { $digit }, non può esserlo { $cell }, che è
    { FORM($house, "same") }. E se { $cell } è { $own }, non è comunque { $digit }.

legend =
    I cerchi blu sono le cifre che andrebbero inserite, i quadrati ambra quelle che sarebbero
    escluse.

suppose-not =
    { COUNT($cells) ->
        [1] Supponi che { LIST($cells) } non sia { $digit }.
       *[other] Supponi che { LIST($cells) } non siano { $digit }.
    }

weak-in-house =
    Poiché { LIST($before, type: "disjunction") } è { $digit }, { COUNT($cells) ->
        [1] non può esserlo { LIST($cells) }, che è { FORM($house, "same") }.
       *[other] non possono esserlo { LIST($cells) }, che sono { FORM($house, "same") }.
    }

weak-in-cell = Poiché { LIST($before, type: "disjunction") } è { $digit }, non è { $other }.

strong-in-house =
    { CAPITAL(FORM($house, "in")) }, per { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } resta solo { LIST($cells, type: "disjunction") }.

strong-in-cell = L’unico altro candidato di { $cell } è { $digit }, quindi { $cell } è { $digit }.
