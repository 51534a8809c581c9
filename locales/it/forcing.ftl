refutation =
    .look =
        Non restano schemi semplici. Prova a mettere un { $digit } { FORM($house, "in") } e guarda
        che cosa ne segue.
    .pattern =
        { $cell } potrebbe essere { $digit }? { $is-nested ->
            [yes] Segui le conseguenze, una casella alla volta. Strada facendo dovrai provare ed
                escludere altre cifre.
           *[no] Segui le conseguenze, una casella alla volta.
        }
    .reasoning = Mettere un { $digit } in { $cell } porta per forza a un vicolo cieco.

cases-of-cell =
    .look =
        Non restano schemi semplici. Prova ogni cifra di una casella { FORM($house, "of") } e
        confronta le conseguenze.
    .pattern =
        La casella { $cell } deve essere { LIST($digits, type: "disjunction") }. Segui un caso alla
        volta: finiscono tutti allo stesso modo.
    .reasoning =
        La casella { $cell } deve essere { LIST($digits, type: "disjunction") }, e in ogni caso
        { LIST($lost) }.

cases-of-house =
    .look =
        Non restano schemi semplici. Prova ogni posto per { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } { FORM($house, "in") } e confronta le conseguenze.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } deve andare in { LIST($cells, type: "disjunction") }. Segui un caso alla volta: finiscono
        tutti allo stesso modo.
    .reasoning =
        { CAPITAL(FORM($house, "in")) }, { $digit ->
            [1] l’{ $digit }
            [8] l’{ $digit }
           *[other] il { $digit }
        } deve andare in { LIST($cells, type: "disjunction") }, e in ogni caso { LIST($lost) }.

lost-candidate = { $cell } non è { $digit }
legend = I quadrati ambra sono le cifre ipotizzate, i cerchi blu quelle che ne conseguono.

suppose =
    { $is-inner ->
        [yes] Apriamo una parentesi: { $cell }, a sua volta, potrebbe essere { $digit }? Supponi di
            sì.
       *[no] Supponi che { $cell } sia { $digit }.
    }

case = Caso { $number }: supponi che { $cell } sia { $digit }.
cell-blocked = Ora { $cell } non può essere { LIST($blocked, separator: ", né ") }.

house-blocked =
    { CAPITAL(FORM($house, "in")) }, { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } non può andare { LIST($blocked, separator: ", né ") }.

forced = Resta una sola possibilità: { $cell } è { $digit }.

dead-end =
    { $is-house ->
        [yes] Non resta nessun posto: è un vicolo cieco.
       *[no] Non resta nessuna cifra: è un vicolo cieco.
    }

take-back = Quindi { $cell } non è { $digit }. Ritira l’ipotesi, con tutto ciò che ne è seguito.
end-of-case = In questo caso, { LIST($blocked, separator: "; ") }.

blocked-digits =
    { $reason ->
        [because-dead-end] { LIST($digits, type: "disjunction") }, { $reason }
       *[other] { LIST($digits, type: "disjunction") } { $reason }
    }

blocked-places =
    { $reason ->
        [because-dead-end] in { LIST($cells, type: "disjunction") }, { $reason }
       *[other] in { LIST($cells, type: "disjunction") } { $reason }
    }

blocked-candidates =
    { LIST($cells) } non { COUNT($cells) ->
        [1] può
       *[other] possono
    } essere { $reason ->
        [because-dead-end] { LIST($digits, type: "disjunction") }, { $reason }
       *[other] { LIST($digits, type: "disjunction") } { $reason }
    }

because-filled = perché lì c’è un { $digit }
because-seen = perché { $cell } è { $digit }
because-dead-end = come ha mostrato un vicolo cieco
