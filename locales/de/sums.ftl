look-at-cage =
    .last = Sieh dir den { $sum }er-Käfig { FORM($house, "in") } an: Er ist fast voll.
    .combination =
        Sieh dir den { $sum }er-Käfig { FORM($house, "in") } an: Nur wenige Zahlen ergeben seine
        Summe.
    .candidates =
        Sieh dir den { $sum }er-Käfig { FORM($house, "in") } an: Nicht alle Kandidaten passen zu
        seiner Summe.
    .claim =
        Sieh dir den { $sum }er-Käfig { FORM($house, "in") } an: Es gibt eine Zahl, die darin
        vorkommen muss.

look-at-area =
    .one = Addiere die Käfige { FORM($area, "in") }: Nur ein Feld bleibt übrig.
    .several = Addiere die Käfige { FORM($area, "in") }: Nur wenige Felder bleiben übrig.
    .split = Addiere die Käfige { FORM($area, "in") }: Nur einer hat innen und außen leere Felder.
    .difference =
        Addiere die Käfige { FORM($area, "in") } und vergleiche, was hineinragt und was herausragt.

blocks = { LIST($houses, form: "in") }

cage-rest =
    { COUNT($digits) ->
        [0] Die Felder { LIST($cells) } bilden den { $sum }er-Käfig.
       *[other] Im { $sum }er-Käfig { COUNT($digits) ->
                [1] steht schon die
               *[other] stehen schon
            } { LIST($digits) }. Nur { LIST($cells) } { COUNT($cells) ->
                [1] ist
               *[other] sind
            } noch leer.
    }

area-total =
    { $count ->
        [1] Die Zahlen { FORM($area, "in") } ergeben { $total }.
       *[other] Die Zahlen { FORM($area, "in") } ergeben zusammen { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Vergleiche das mit dem { $total }er-Käfig.
       *[other] Vergleiche das mit den Käfigsummen { LIST($sums) }, zusammen { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] Nicht mitgezählt ist die { $total }, die innen schon steht.
       *[other] Nicht mitgezählt sind { LIST($digits) }, die innen schon stehen, zusammen
            { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] Zu viel gezählt ist die { $total }, die außen steht.
       *[other] Zu viel gezählt sind { LIST($digits) }, die außen stehen, zusammen { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] Als einziges leeres Feld bleibt innen { LIST($cells) } übrig.
       *[other] Als einzige leere Felder bleiben innen { LIST($cells) } übrig.
    }

outies =
    { COUNT($cells) ->
        [1] Als einziges leeres Feld ragt { LIST($cells) } heraus.
       *[other] Als einzige leere Felder ragen { LIST($cells) } heraus.
    }

leaves =
    { $is-cage ->
        [yes] In diesem Käfig gilt { $sum-of } = { $equation }.
       *[no] Die Differenz ergibt { $sum-of } = { $equation }.
    }

one-combination = In einem Käfig wiederholt sich nichts, also geht das nur mit { $set }.

ways =
    Mit den vorhandenen Kandidaten kann { $sum-of } nur { LIST($ways, type: "disjunction") } sein.

sets =
    Mit ihren Kandidaten können diese Felder nur { LIST($sets, type: "disjunction") } enthalten, in
    irgendeiner Reihenfolge.

misfits =
    Mit { LIST($misfits, separator: ", ", last: " oder ") } würde der Rest nicht in die anderen
    Felder passen.

digits-in = { LIST($digits, type: "disjunction") } in { $cell }

impossible =
    Diese Fälle gehen mit den Kandidaten nicht auf:
    { CAPITAL(LIST($cases, separator: "; ")) }.

impossible-case =
    mit { $supposed } müsste { $sum-of } genau { LIST($totals, type: "disjunction") } ergeben
holds = In jedem Fall ist { LIST($cells, type: "disjunction") } eine { $digit }.
held-against = Damit ist die { $digit } { LIST($houses, form: "in") } vergeben.

needs =
    { CAPITAL(FORM($house, "in")) } passt die { $digit } nur in
    { LIST($cells, type: "disjunction") }. Der Käfig hat die { $digit } also dort und nirgends
    sonst.

killer-pair =
    .look =
        Suche { FORM($house, "in") } Käfige, die nicht ohne { LIST($digits, type: "disjunction") }
        auskommen.
    .pattern = { $first } { $second }
    .reasoning =
        Beide enthalten also { LIST($digits, type: "disjunction") }, und zwar nur
        { FORM($house, "in") }. Zusammen brauchen sie beide Zahlen auf: Für die anderen Felder
        { FORM($house, "this") } sind sie vergeben.

cage-holder =
    Die leeren Felder des { $sum }er-Käfigs, { LIST($cells) }, können nur
    { LIST($sets, type: "disjunction") } enthalten.

cell-holder = Das Feld { $cell } kann nur { LIST($digits, type: "disjunction") } sein.

leftovers =
    .look =
        { $count ->
            [1] Vergleiche die Felder { FORM($lines, "in") } mit der Region, die größtenteils dort
                liegt.
           *[other] Vergleiche die Felder { FORM($lines, "in") } mit den { $count } Regionen, die
                größtenteils dort liegen.
        }
    .pattern =
        { $count ->
            [1] Beide Bereiche enthalten alle Zahlen je einmal.
           *[other] Beide Bereiche enthalten alle Zahlen gleich oft.
        } { LIST($innies) } { COUNT($innies) ->
            [1] liegt
           *[other] liegen
        } nur { FORM($lines, "in") }, { LIST($outies) } dagegen nur { $count ->
            [1] in der Region.
           *[other] in den Regionen.
        }
    .reasoning =
        Alle anderen Felder gehören zu beiden, also enthalten diese Reste dieselben Zahlen. In
        { LIST($innies) } kann nur { LIST($inside, type: "disjunction") } stehen, in
        { LIST($outies) } nur { LIST($outside, type: "disjunction") }.

weak-in-cage =
    Da { LIST($before) } eine { $digit } ist, kann { LIST($cells) } keine { $other } sein: In ihrem
    Käfig müssen beide zusammen { $total } ergeben.

excluded =
    Mit dem, was seinen anderen Feldern bleibt, geht der { $sum }er-Käfig nicht auf, wenn { $cell }
    eine { LIST($digits, type: "disjunction") } ist.

because-of-sum = weil sonst die Käfigsumme nicht aufgeht
