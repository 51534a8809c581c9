look-at-cage =
    .last = Guarda la gabbia da { $sum } { FORM($house, "in") }: è quasi piena.
    .combination =
        Guarda la gabbia da { $sum } { FORM($house, "in") }: poche cifre possono dare quella somma.
    .candidates =
        Guarda la gabbia da { $sum } { FORM($house, "in") }: non tutti i suoi candidati possono dare
        quella somma.
    .claim =
        Guarda la gabbia da { $sum } { FORM($house, "in") }: deve contenere per forza una certa
        cifra.

look-at-area =
    .one = Somma le gabbie { FORM($area, "of") }: avanza una sola casella.
    .several = Somma le gabbie { FORM($area, "of") }: avanzano poche caselle.
    .split = Somma le gabbie { FORM($area, "of") }: una sola ha caselle vuote sia dentro sia fuori.
    .difference =
        Somma le gabbie { FORM($area, "of") }, e confronta ciò che avanza dentro con ciò che sporge
        fuori.

blocks =
    { $form ->
        [of] { LIST($houses, form: "of") }
       *[name] { LIST($houses) }
    }

cage-rest =
    { COUNT($digits) ->
        [0] { COUNT($cells) ->
                [1] La casella { LIST($cells) } forma da sola la gabbia da { $sum }.
               *[other] Le caselle { LIST($cells) } formano la gabbia da { $sum }.
            }
       *[other] La gabbia da { $sum } contiene già { COUNT($digits) ->
                [1] un { LIST($digits) }
               *[other] { LIST($digits) }
            }. { COUNT($cells) ->
                [1] Resta vuota solo { LIST($cells) }.
               *[other] Restano vuote solo { LIST($cells) }.
            }
    }

area-total =
    { $count ->
        [1] La somma delle cifre { FORM($area, "of") } è { $total }.
       *[other] La somma complessiva { FORM($area, "of") } è { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Confrontala con la gabbia da { $total }.
       *[other] Confrontala con le gabbie da { LIST($sums) }, che insieme fanno { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] Nel conto manca la cifra { $total }, già scritta all’interno.
       *[other] Nel conto mancano le cifre { LIST($digits) }, già scritte all’interno, che fanno
            { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] Il conto comprende la cifra { $total }, che è all’esterno.
       *[other] Il conto comprende le cifre { LIST($digits) }, che sono all’esterno e fanno
            { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] L’unica casella vuota non contata è { LIST($cells) }.
       *[other] Le uniche caselle vuote non contate sono { LIST($cells) }.
    }

outies =
    { COUNT($cells) ->
        [1] L’unica casella vuota che sporge è { LIST($cells) }.
       *[other] Le uniche caselle vuote che sporgono sono { LIST($cells) }.
    }

leaves =
    { $is-cage ->
        [yes] In questa gabbia, { $sum-of } = { $equation }.
       *[no] Per differenza, { $sum-of } = { $equation }.
    }

one-combination = Le cifre di una gabbia non si ripetono, perciò l’unica combinazione è { $set }.
ways = Dati i candidati, { $sum-of } può essere solo { LIST($ways, type: "disjunction") }.

sets =
    Dati i candidati, queste caselle possono contenere solo { LIST($sets, type: "disjunction") }, in
    questo o in un altro ordine.

misfits =
    Con { LIST($misfits, separator: ", ", last: " oppure ") }, le altre caselle non potrebbero
    completare la somma.

digits-in = { LIST($digits, type: "disjunction") } in { $cell }

impossible =
    Dati i candidati, questi casi portano a un conflitto: { LIST($cases, separator: "; ") }.

impossible-case =
    con { $supposed }, { $sum-of } dovrebbe fare { LIST($totals, type: "disjunction") }

holds = In ogni caso, { LIST($cells, type: "disjunction") } è { $digit }.
held-against = È l’unico { $digit } { LIST($houses, form: "of") }.

needs =
    { CAPITAL(FORM($house, "in")) }, { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } può andare solo in { LIST($cells, type: "disjunction") }. Perciò la gabbia ha il suo
    { $digit } lì, e non altrove.

killer-pair =
    .look =
        { CAPITAL(FORM($house, "in")) }, cerca le gabbie che devono per forza contenere
        { LIST($digits, type: "disjunction") }.
    .pattern = { $first } { $second }
    .reasoning =
        Dunque ciascuna contiene { LIST($digits, type: "disjunction") }, e solo
        { FORM($house, "in") }. Insieme si prendono entrambe le cifre, e nessun’altra casella di
        { FORM($house, "this") } può averle.

cage-holder =
    Le caselle vuote della gabbia da { $sum }, cioè { LIST($cells) }, possono contenere solo
    { LIST($sets, type: "disjunction") }.

cell-holder = La casella { $cell } può essere solo { LIST($digits, type: "disjunction") }.

leftovers =
    .look =
        { $count ->
            [1] Confronta { $lines } con la regione che sta in gran parte lì dentro.
           *[other] Confronta { $lines } con le { $count } regioni che stanno in gran parte lì
                dentro.
        }
    .pattern =
        { $count ->
            [1] Entrambe contengono ogni cifra una volta. Solo { $lines } comprende
                { LIST($innies) }, e solo la regione comprende { LIST($outies) }.
           *[other] I due insiemi di caselle contengono ogni cifra lo stesso numero di volte. Solo
                { $lines } comprendono { LIST($innies) }, e solo le regioni comprendono
                { LIST($outies) }.
        }
    .reasoning =
        Tutte le altre caselle sono in comune, perciò questi avanzi hanno le stesse cifre. In
        { LIST($innies) } può esserci solo { LIST($inside, type: "disjunction") }; in
        { LIST($outies) } solo { LIST($outside, type: "disjunction") }.

weak-in-cage =
    Poiché { LIST($before) } è { $digit }, { LIST($cells) } non può essere { $other }: nella loro
    gabbia, insieme devono fare { $total }.

excluded =
    Con ciò che resta alle altre caselle, la somma della gabbia da { $sum } non torna se { $cell } è
    { LIST($digits, type: "disjunction") }.

because-of-sum = per via della somma della gabbia
