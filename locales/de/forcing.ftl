refutation =
    .look =
        Es gibt kein einfaches Muster mehr. Probiere die { $digit } { FORM($house, "in") } aus und
        schau, was daraus folgt.
    .pattern =
        Kann { $cell } eine { $digit } sein? { $is-nested ->
            [yes] Verfolge Feld für Feld, was das erzwingen würde. Unterwegs musst du weitere Zahlen
                ausprobieren und ausschließen.
           *[no] Verfolge Feld für Feld, was das erzwingen würde.
        }
    .reasoning = Eine { $digit } in { $cell } führt zwangsläufig in eine Sackgasse.

cases-of-cell =
    .look =
        Es gibt kein einfaches Muster mehr. Probiere { FORM($house, "in") } alle Zahlen eines Feldes
        aus und vergleiche die Folgen.
    .pattern =
        { $cell } muss { LIST($digits, type: "disjunction") } sein. Geh die Fälle der Reihe nach
        durch: Alle enden gleich.
    .reasoning =
        { $cell } muss { LIST($digits, type: "disjunction") } sein, und in jedem Fall gilt:
        { LIST($lost) }.

cases-of-house =
    .look =
        Es gibt kein einfaches Muster mehr. Probiere { FORM($house, "in") } jeden Platz für die
        { $digit } aus und vergleiche die Folgen.
    .pattern =
        { CAPITAL(FORM($house, "in")) } muss die { $digit } in { LIST($cells, type: "disjunction") }
        stehen. Geh die Fälle der Reihe nach durch: Alle enden gleich.
    .reasoning =
        { CAPITAL(FORM($house, "in")) } muss die { $digit } in { LIST($cells, type: "disjunction") }
        stehen, und in jedem Fall gilt: { LIST($lost) }.

lost-candidate = { $cell } ist keine { $digit }
legend = Gelbe Quadrate zeigen angenommene Zahlen, blaue Kreise solche, die daraus folgen.

suppose =
    { $is-inner ->
        [yes] Eine Zwischenfrage: Kann zugleich { $cell } eine { $digit } sein? Nehmen wir es an.
       *[no] Angenommen, { $cell } ist eine { $digit }.
    }

case = Fall { $number }: Angenommen, { $cell } ist eine { $digit }.
cell-blocked = Jetzt ist { $cell } { LIST($blocked, separator: ", ", last: ", und auch ") }.

house-blocked =
    { CAPITAL(FORM($house, "in")) } passt die { $digit }
    { LIST($blocked, separator: ", ", last: ", und auch ") }.

forced = Es bleibt nur eine Möglichkeit: { $cell } ist eine { $digit }.

dead-end =
    { $is-house ->
        [yes] Damit bleibt gar kein Platz: eine Sackgasse.
       *[no] Damit bleibt für das Feld nichts übrig: eine Sackgasse.
    }

take-back = Also ist { $cell } keine { $digit }. Nimm die Annahme mit allen Folgen zurück.
end-of-case = In diesem Fall gilt: { LIST($blocked, separator: "; ") }.
blocked-digits = keine { LIST($digits, type: "disjunction") }, { $reason }
blocked-places = nicht in { LIST($cells, type: "disjunction") }, { $reason }

blocked-candidates =
    { LIST($cells) } { COUNT($cells) ->
        [1] kann
       *[other] können
    } keine { LIST($digits, type: "disjunction") } sein, { $reason }

because-filled = weil dort eine { $digit } steht
because-seen = weil { $cell } eine { $digit } ist
because-dead-end = wie eine Sackgasse gezeigt hat
