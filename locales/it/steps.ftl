last-cell =
    .look = Guarda { $house }: manca pochissimo per finire.
    .pattern = { $cell } è l’ultima casella vuota { FORM($house, "of") }.
    .reasoning =
        In ogni { FORM($house, "kind") } servono tutte le cifre, e qui manca solo { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        }.

hidden-single =
    .look = Guarda { $house }: una delle cifre mancanti può andare in una sola casella.
    .pattern =
        { CAPITAL(FORM($house, "in")) } manca ancora { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        }.
    .blockers = Altrove è già in { LIST($blockers) }, e non può ripetersi nella stessa { $units }.
    .earlier = Sappiamo già che non può andare in { LIST($earlier, type: "disjunction") }.
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] { $digit ->
                            [1] L’{ $digit }
                            [8] L’{ $digit }
                           *[other] Il { $digit }
                        } in { LIST($blockers) } blocca
                   *[other] { $digit ->
                            [1] Gli { $digit }
                            [8] Gli { $digit }
                           *[other] I { $digit }
                        } in { LIST($blockers) } bloccano
                } tutte le caselle vuote { FORM($house, "of") }, tranne { $cell }.
           *[other] { $digit ->
                    [1] L’{ $digit }
                    [8] L’{ $digit }
                   *[other] Il { $digit }
                } non può andare in nessuna casella vuota { FORM($house, "of") }, tranne { $cell }.
        }

naked-single =
    .look = Guarda { $house }: in una delle sue caselle può andare una sola cifra.
    .pattern = Prova le cifre una per una in { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Un passo precedente ha escluso la cifra { LIST($earlier) }.
           *[other] I passi precedenti hanno escluso { LIST($earlier) }.
        }
    .reasoning =
        In { $cell } sono escluse tutte le cifre tranne { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        }.

house-has =
    { CAPITAL(FORM($house, "its")) } contiene già { COUNT($digits) ->
        [1] un { LIST($digits) }
       *[other] { LIST($digits) }
    }.

size =
    { $count ->
        [2] due
        [3] tre
       *[4] quattro
    }

locked =
    .look =
        Guarda dove può andare { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, la cifra { $digit } può andare solo in
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] Le due caselle sono { FORM($cover, "in") }.
            [3] Le tre caselle sono { FORM($cover, "in") }.
           *[other] Queste caselle sono tutte { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) }, { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } deve andare in { LIST($cells, type: "disjunction") }. Così finisce anche
        { FORM($cover, "in") }, dove non può comparire due volte.

naked-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, cerca { $size } caselle che in tutto abbiano solo { $size }
        cifre possibili.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($cells) } possono essere solo
        { LIST($digits, type: "disjunction") }.
    .reasoning =
        A queste { $size } caselle servono { $size } cifre diverse, perciò { LIST($cells) } si
        spartiscono { LIST($digits) }. Nessun’altra casella di { FORM($house, "this") } può averle.

hidden-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, cerca { $size } cifre che in tutto abbiano solo { $size }
        posti.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, le cifre { LIST($digits) } possono andare solo in
        { LIST($cells) }.
    .reasoning =
        A queste { $size } cifre serve una casella ciascuna, perciò { LIST($digits) } occupano
        { LIST($cells) }. Lì non resta spazio per altre cifre.

fish =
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
        } si trovano { FORM($cover, "in") }.
    .reasoning =
        In ognuna { FORM($base, "of") } serve un { $digit }, ogni volta in una
        { FORM($cover, "kind") } diversa.

x-wing =
    { CAPITAL(FORM($base, "in")) }, la cifra { $digit } ha solo questi posti:
    { LIST($places, separator: "; ") }. Sono tutti { FORM($cover, "in") }.

fish-two-ways =
    Restano { LIST($one) }, oppure { LIST($other) }. In entrambi i casi, { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } finisce in queste caselle, e { FORM($cover, "in") } non può stare altrove.

fish-many-ways =
    Servono dunque tutte e { $size } le { FORM($cover, "kinds") }. Qualunque sia la disposizione,
    { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } finisce nelle caselle segnate, e { FORM($cover, "in") } non può stare altrove.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look =
        { CAPITAL(FORM($house, "in")) }, trova una casella con { $size } cifre possibili, ognuna
        delle quali porta a un { $digit }.
    .pattern =
        { $pivot } è { LIST($options, type: "disjunction") }. Si trova
        { LIST($pincers, separator: ", e ") }.

wing-pincer = { FORM($house, "same") } di { $cell }, che è { LIST($options, type: "disjunction") }

wing-reasoning =
    Se { $pivot } è { $first-link }, allora { $first } deve essere { $digit }. Se { $pivot } è
    { $second-link }, allora { $second } deve essere { $digit }. { $pivot-has-digit ->
        [yes] Altrimenti è proprio { $pivot } a essere { $digit }. In ogni caso, { $pivot },
            { $first } o { $second } è { $digit }.
       *[no] In entrambi i casi, { $first } o { $second } è { $digit }.
    }

colouring =
    .look =
        Segui le righe, le colonne e i riquadri in cui { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } ha esattamente due posti. Comincia con { $house }.
    .pattern =
        Ognuna di queste coppie indica i due soli posti per { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } in una riga, colonna o riquadro: { LIST($pairs) }. Assegna colori diversi alle due caselle
        di ogni coppia: cerchi blu per { LIST($circles) }, quadrati ambra per { LIST($squares) }.
    .reasoning =
        In ogni coppia una e una sola casella è { $digit }: quindi o sono { $digit } tutti i cerchi,
        o lo sono tutti i quadrati.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Ma i cerchi { LIST($cells) } sono entrambi { FORM($house, "in") }, dove la cifra { $digit } non
    può ripetersi. Nessun cerchio è { $digit }.

sees-both-colours =
    Questo esclude ogni casella che vede entrambi i colori: { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Cerca una catena di caselle con due cifre possibili ciascuna. La prima è
        { FORM($house, "in") }, ed entrambi gli estremi possono essere { $digit }.
    .pattern =
        Ogni casella di questa catena è nella stessa { $units } della successiva:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Se { $first } non è { $digit }, è { $link }. Allora
        { LIST($forced, separator: ", quindi ") }, quindi { $last } è { $digit }. In ogni caso,
        { $first } o { $last } è { $digit }.

cell-is = { $cell } è { LIST($digits, type: "disjunction") }

place =
    Quindi in { $cell } va { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    }.

remove = Quindi togli { LIST($removals, separator: ", ", last: ", e ") }.
# A bare digit would read as a subtraction: “togli 3 da A”.
removal =
    { COUNT($digits) ->
        [1] la nota { LIST($digits) } da { LIST($cells) }
       *[other] le note { LIST($digits) } da { LIST($cells) }
    }

remove-seeing =
    { LIST($sightings, separator: "; ") }. { COUNT($sightings) ->
        [1] Quindi non può essere { $digit }.
       *[other] Quindi nessuna di queste può essere { $digit }.
    }

sighting = { $cell } è { LIST($seen) }
shared-house = { FORM($house, "same") } di { $cell }
