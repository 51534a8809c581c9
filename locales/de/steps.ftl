last-cell =
    .look = { CAPITAL(FORM($house, "in")) } sind fast alle Felder gefüllt.
    .pattern = { $cell } ist das letzte leere Feld { FORM($house, "in") }.
    .reasoning =
        { CAPITAL(FORM($house, "this")) } müssen alle Zahlen vorkommen, und es fehlt nur noch die
        { $digit }.

hidden-single =
    .look = { CAPITAL(FORM($house, "in")) } passt eine der fehlenden Zahlen nur in ein Feld.
    .pattern = { CAPITAL(FORM($house, "in")) } fehlt noch die { $digit }.
    .blockers =
        Die { $digit } steht schon in { LIST($blockers) } und darf sich in { $units } nicht
        wiederholen.
    .earlier = In { LIST($earlier) } ist die { $digit } bereits ausgeschlossen.
    .reasoning =
        { COUNT($earlier) ->
            [0] Die { $digit } in { LIST($blockers) } sperrt { FORM($house, "in") } alle leeren
                Felder außer { $cell }.
           *[other] { CAPITAL(FORM($house, "in")) } ist die { $digit } in allen leeren Feldern außer
                { $cell } ausgeschlossen.
        }

naked-single =
    .look = { CAPITAL(FORM($house, "in")) } gibt es ein Feld, in das nur eine Zahl passt.
    .pattern = Geh für { $cell } alle Zahlen durch.
    .earlier =
        { COUNT($earlier) ->
            [1] Ein früherer Schritt hat für dieses Feld die { LIST($earlier) } ausgeschlossen.
           *[other] Frühere Schritte haben für dieses Feld { LIST($earlier) } ausgeschlossen.
        }
    .reasoning = In { $cell } sind alle Zahlen außer der { $digit } ausgeschlossen.

house-has =
    { CAPITAL(FORM($house, "same")) } { COUNT($digits) ->
        [1] steht schon die
       *[other] stehen schon
    } { LIST($digits) }.

size =
    { $count ->
        [2] zwei
        [3] drei
       *[4] vier
    }

locked =
    .look = Schau, wo die { $digit } { FORM($base, "in") } stehen kann.
    .pattern =
        { CAPITAL(FORM($base, "in")) } passt die { $digit } nur in
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] Beide liegen { FORM($cover, "in") }.
            [3] Alle drei liegen { FORM($cover, "in") }.
           *[other] Sie liegen alle { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) } muss die { $digit } in { LIST($cells, type: "disjunction") }
        stehen, und damit auch { FORM($cover, "in") }. Zweimal darf die { $digit } dort nicht
        vorkommen.

naked-subset =
    .look =
        Suche { FORM($house, "in") } { $size } Felder, in die zusammen nur { $size } Zahlen passen.
    .pattern =
        { CAPITAL(FORM($house, "in")) } können { LIST($cells) } nur
        { LIST($digits, type: "disjunction") } sein.
    .reasoning =
        Diese { $size } Felder brauchen { $size } verschiedene Zahlen, also teilen { LIST($cells) }
        die Zahlen { LIST($digits) } unter sich auf. Für die anderen Felder { FORM($house, "this") }
        sind sie damit vergeben.

hidden-subset =
    .look =
        Suche { FORM($house, "in") } { $size } Zahlen, die zusammen nur { $size } Plätze haben.
    .pattern =
        { CAPITAL(FORM($house, "in")) } passen die Zahlen { LIST($digits) } nur in { LIST($cells) }.
    .reasoning =
        Diese { $size } Zahlen brauchen je ein Feld, also belegen { LIST($digits) } die Felder
        { LIST($cells) }. Für andere Zahlen bleibt dort kein Platz.

fish =
    .look = Schau, wo die { $digit } { FORM($base, "in") } stehen kann.
    .pattern =
        { CAPITAL(FORM($base, "in")) } hat die { $digit } nur Plätze, die { FORM($cover, "in") }
        liegen.
    .reasoning =
        { CAPITAL(FORM($base, "in")) } muss je eine { $digit } stehen, und zwar in verschiedenen
        { FORM($cover, "kinds") }.

x-wing =
    { CAPITAL(FORM($base, "in")) } hat die { $digit } nur diese Plätze:
    { LIST($places, separator: "; ") }. Sie liegen alle { FORM($cover, "in") }.

fish-two-ways =
    Es bleiben entweder { LIST($one) } oder { LIST($other) }. So oder so ist die { $digit }
    { FORM($cover, "in") } damit vergeben und passt dort in kein anderes Feld.

fish-many-ways =
    { CAPITAL($size) }mal die { $digit }: Das belegt alle { $size } { FORM($cover, "kinds") }. Egal,
    welche der markierten Felder es werden: { CAPITAL(FORM($cover, "in")) } ist die { $digit } damit
    vergeben und passt in kein anderes Feld.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look =
        Suche { FORM($house, "in") } ein Feld, dessen { $size } Zahlen jeweils zu einer { $digit }
        führen.
    .pattern =
        { $pivot } ist { LIST($options, type: "disjunction") } und liegt { LIST($pincers) }.

wing-pincer =
    { FORM($house, "one") } mit { $cell } ({ LIST($options, type: "disjunction") })

wing-reasoning =
    Ist { $pivot } eine { $first-link }, muss { $first } eine { $digit } sein. Ist { $pivot } eine
    { $second-link }, muss { $second } eine { $digit } sein. { $pivot-has-digit ->
        [yes] Sonst ist { $pivot } selbst eine { $digit }. In jedem Fall ist { $pivot }, { $first }
            oder { $second } eine { $digit }.
       *[no] In beiden Fällen ist { $first } oder { $second } eine { $digit }.
    }

colouring =
    .look =
        Folge den Zeilen, Spalten und Blöcken, in denen die { $digit } genau zwei Plätze hat.
        Beginne { FORM($house, "in") }.
    .pattern =
        Diese Paare sind jeweils die einzigen zwei Plätze für die { $digit } in einer Zeile, einer
        Spalte oder einem Block: { LIST($pairs) }. Färbe die Felder jedes Paars verschieden: blaue
        Kreise für { LIST($circles) }, gelbe Quadrate für { LIST($squares) }.
    .reasoning =
        In jedem Paar ist genau ein Feld eine { $digit }. Die { $digit } steht also entweder in
        allen Kreisen oder in allen Quadraten.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Die Kreise { LIST($cells) } liegen aber beide { FORM($house, "in") }, wo die { $digit } nur
    einmal stehen darf. Kein Kreis ist eine { $digit }.

sees-both-colours =
    Damit scheidet jedes Feld aus, das beide Farben sieht: { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Suche eine Kette aus Feldern mit je zwei möglichen Zahlen. Sie beginnt
        { FORM($house, "in") }, und an beiden Enden ist die { $digit } möglich.
    .pattern =
        Jedes Feld dieser Kette hat mit dem nächsten { $units } gemeinsam:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Ist { $first } keine { $digit }, dann eine { $link }. Daraus folgt der Reihe nach:
        { LIST($forced, separator: ", ") } und { $last } ist { $digit }. In jedem Fall ist
        { $first } oder { $last } eine { $digit }.

cell-is = { $cell } ist { LIST($digits, type: "disjunction") }
place = Also gehört die { $digit } in { $cell }.
remove = Streiche also { LIST($removals, separator: ", ", last: " sowie ") }.

removal =
    { COUNT($digits) ->
        [1] die { LIST($digits) } in { LIST($cells) }
       *[other] { LIST($digits) } in { LIST($cells) }
    }

remove-seeing = { LIST($sightings, separator: "; ") }. Dort kann also keine { $digit } stehen.
sighting = { $cell } liegt { LIST($seen) }
shared-house = { FORM($house, "one") } mit { $cell }
