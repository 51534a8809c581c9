two-links =
    .look =
        Schau, wo die { $digit } { FORM($first-house, "in") } und { FORM($second-house, "in") }
        stehen kann.
    .pattern =
        { CAPITAL(FORM($first-house, "in")) } passt die { $digit } nur in
        { LIST($start, type: "disjunction") } oder { LIST($near, type: "disjunction") },
        { FORM($second-house, "in") } nur in { LIST($second-places, type: "disjunction") }.
        { LIST($near) } { COUNT($near) ->
            [1] liegt
           *[other] liegen
        } { FORM($bridge, "one") } mit { LIST($far) }.
    .reasoning =
        Steht in { LIST($start) } keine { $digit }, dann ist { LIST($near, type: "disjunction") }
        eine { $digit }. Dann steht in { LIST($far) } keine { $digit }, also ist
        { LIST($end, type: "disjunction") } eine { $digit }. In jedem Fall ist
        { LIST($ends, type: "disjunction") } eine { $digit }.

w-wing =
    .look =
        Suche zwei Felder, die nur { LIST($pair, type: "disjunction") } sein können, und schau, wo
        die { $link } { FORM($house, "in") } stehen kann.
    .pattern =
        { $first } und { $last } können beide nur { LIST($pair, type: "disjunction") } sein.
        { CAPITAL(FORM($house, "in")) } passt die { $link } nur in { $near } oder { $far }.
        { $near } liegt { FORM($near-house, "one") } mit { $first }, und { $far } liegt
        { FORM($far-house, "one") } mit { $last }.
    .reasoning =
        Ist { $near } eine { $link }, dann ist { $first } eine { $digit }. Ist { $far } eine
        { $link }, dann ist { $last } eine { $digit }. In beiden Fällen ist { $first } oder
        { $last } eine { $digit }.

chain =
    .look =
        { $is-one-digit ->
            [yes] Folge den Zeilen, Spalten und Blöcken, in denen die { $digit } nur wenige Plätze
                hat. Beginne { FORM($house, "in") }.
           *[no] Suche eine Kette von Entweder-oder-Schritten. Sie beginnt mit der { $digit }
                { FORM($house, "in") }.
        }
    .pattern =
        Entweder steht die { $digit } in { LIST($start, type: "disjunction") } oder nicht. Die Kette
        zeigt, was passiert, wenn nicht.

ends-at-start =
    Die Annahme, dass in { LIST($start) } keine { $digit } steht, führt zum Gegenteil. Also ist
    { LIST($start, type: "disjunction") } eine { $digit }.

ends-in-loop =
    Steht in { LIST($start) } keine { $digit }, dann ist { LIST($end, type: "disjunction") } eine
    { $end-digit }, was wiederum den Anfang ausschließt. Die Kette ist eine Schleife und gilt von
    jedem Glied aus. Damit steht fest: { LIST($proved, separator: "; ") }.

ends-on-one-digit =
    Steht also in { LIST($start) } keine { $digit }, dann ist { LIST($end, type: "disjunction") }
    eine { $digit }. In jedem Fall ist { LIST($ends, type: "disjunction") } eine { $digit }.

ends-on-two-digits =
    Also ist { LIST($start, type: "disjunction") } eine { $digit }, oder
    { LIST($end, type: "disjunction") } ist eine { $end-digit }.

loop-proves = { LIST($cells, type: "disjunction") } ist { LIST($digits, type: "disjunction") }

clash =
    Ist { LIST($other, type: "disjunction") } eine { $digit }, kann { $cell }
    { FORM($house, "same") } keine { $digit } sein. Ist { $cell } eine { $own }, steht dort
    ebenfalls keine { $digit }.

legend = Blaue Kreise zeigen Zahlen, die dann gelten, gelbe Quadrate solche, die wegfallen.
suppose-not = Angenommen, in { LIST($cells) } steht keine { $digit }.

weak-in-house =
    Da { LIST($before, type: "disjunction") } eine { $digit } ist, { COUNT($cells) ->
        [1] kann
       *[other] können
    } { LIST($cells) } { FORM($house, "same") } keine { $digit } sein.

weak-in-cell =
    Da { LIST($before, type: "disjunction") } eine { $digit } ist, steht dort keine { $other }.

strong-in-house =
    { CAPITAL(FORM($house, "in")) } bleibt für die { $digit } damit nur
    { LIST($cells, type: "disjunction") }.

strong-in-cell =
    Als Kandidat bleibt in { $cell } nur die { $digit }, also ist { $cell } eine { $digit }.
