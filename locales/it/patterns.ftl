finned-fish =
    .look =
        Guarda dove può andare { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, tutti i posti per { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } si trovano { FORM($cover, "in") }, tranne la «pinna»: { LIST($fin) }.
    .reasoning =
        Se la pinna, { LIST($fin) }, non contiene la cifra { $digit }, { $base } la forniscono a
        ognuna { FORM($cover, "of") }, e nessun’altra casella di quelle { FORM($cover, "kinds") }
        può averla. Se la pinna la contiene, non può averla nessun’altra casella
        { FORM($house, "of") }. { COUNT($losers) ->
            [1] { LIST($losers) } è esclusa in entrambi i casi.
           *[other] { LIST($losers) } sono escluse in entrambi i casi.
        }

almost-locked =
    .look =
        { CAPITAL(LIST($houses, form: "in")) }, cerca due gruppi di caselle che abbiano ciascuno una
        cifra possibile in più rispetto alle caselle.
    .pattern =
        Un gruppo è formato { $first }. L’altro è formato { $second }. Ognuno ha una cifra in più
        delle sue caselle, quindi ne lascia fuori esattamente una.
    .reasoning =
        I due gruppi non possono avere entrambi la cifra { LIST($links, type: "disjunction") }:
        { LIST($clashes, separator: "; ") }. { COUNT($links) ->
            [1] Quindi un gruppo lascia fuori la cifra { LIST($links) } e usa tutte le altre.
           *[other] Quindi ogni gruppo lascia fuori una cifra tra { LIST($links) } e usa tutte le
                altre.
        } In ogni caso, { LIST($certain, separator: "; ") }. Una casella che vede tutti i posti di
        una cifra in questi gruppi non può contenerla.

group =
    { COUNT($cells) ->
        [1] dalla sola { LIST($cells) }, che può essere solo { LIST($digits, type: "disjunction") }
       *[other] da { LIST($cells) } { FORM($house, "in") }, che possono essere solo
            { LIST($digits, type: "disjunction") }
    }

group-clash =
    un { $digit } in { LIST($one, type: "disjunction") } escluderebbe un { $digit } in
    { LIST($other) }

group-holds = { LIST($cells, type: "disjunction") } è { $digit }

rectangle =
    .look =
        { CAPITAL(LIST($boxes, form: "in")) }, cerca un rettangolo di caselle che possono essere
        { LIST($digits, type: "disjunction") }.
    .pattern =
        Le caselle { LIST($cells) } formano un rettangolo su due righe, due colonne e due riquadri.
        { LIST($floor) } possono essere solo { LIST($digits, type: "disjunction") }.
    .reasoning =
        Se nei quattro angoli ci fossero solo { LIST($digits) }, potresti scambiare le due cifre e
        ottenere una seconda soluzione.

rectangle-one-corner = Ma la soluzione è unica, perciò in { $cell } va un’altra cifra.

rectangle-one-extra =
    Ma la soluzione è unica, perciò { LIST($roof, type: "disjunction") } deve essere { $extra }, il
    solo altro candidato che hanno. Una casella che le vede entrambe non può essere { $extra }.

rectangle-subset =
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($partners) } { COUNT($partners) ->
            [1] può
           *[other] possono
        } essere solo { LIST($theirs, type: "disjunction") }.
    .reasoning =
        Ma la soluzione è unica, perciò { LIST($roof, type: "disjunction") } deve essere
        { LIST($extras, type: "disjunction") }. Insieme a { LIST($partners) }, si prende così le
        cifre { LIST($digits) } { FORM($house, "of") }.

rectangle-confined =
    Ma la soluzione è unica, perciò in { LIST($roof, type: "disjunction") } va un’altra cifra. Una
    delle due caselle è { $digit }, che non ha altri posti { FORM($house, "in") }. Lì non resta
    spazio per la cifra { LIST($other) }.

bug =
    .look =
        Tutte le caselle vuote hanno due cifre possibili, tranne una. Cercala
        { FORM($house, "in") }.
    .pattern =
        Solo { $cell } ha tre candidati: { LIST($options) }. { $digit ->
            [1] L’{ $digit }
            [8] L’{ $digit }
           *[other] Il { $digit }
        } ha tre posti nella riga, nella colonna e nel riquadro di questa casella. Per il resto,
        ogni cifra mancante ha esattamente due posti in ogni riga, colonna e riquadro.
    .reasoning =
        Se { $cell } non fosse { $digit }, le scelte sarebbero ovunque due. Potresti allora mettere
        in ogni casella vuota l’altra sua cifra e ottenere una seconda soluzione. Ma la soluzione è
        unica, perciò { $cell } è { $digit }.
