finned-fish =
    .look = Schau, wo die { $digit } { FORM($base, "in") } stehen kann.
    .pattern =
        { CAPITAL(FORM($base, "in")) } hat die { $digit } nur Plätze, die { FORM($cover, "in") }
        liegen, bis auf die „Flosse“: { LIST($fin) }.
    .reasoning =
        Enthält die Flosse { LIST($fin) } keine { $digit }, bleiben { FORM($base, "in") } nur die
        Plätze { FORM($cover, "in") }, und im Rest dieser { FORM($cover, "kinds") } fällt die
        { $digit } weg. Enthält die Flosse die { $digit }, fallen alle anderen Plätze
        { FORM($house, "in") } weg. { COUNT($losers) ->
            [1] { LIST($losers) } scheidet in beiden Fällen aus.
           *[other] { LIST($losers) } scheiden in beiden Fällen aus.
        }

almost-locked =
    .look =
        Suche { LIST($houses, form: "in") } zwei Gruppen von Feldern, die je einen Kandidaten mehr
        haben als Felder.
    .pattern =
        Die eine Gruppe ist { $first }. Die andere ist { $second }. Jede hat einen Kandidaten mehr
        als Felder, lässt also genau einen aus.
    .reasoning =
        Die { LIST($links, type: "disjunction") } kann nicht in beiden Gruppen stehen:
        { CAPITAL(LIST($clashes, separator: "; ")) }. { COUNT($links) ->
            [1] Also lässt eine Gruppe die { LIST($links) } aus und braucht all ihre anderen Zahlen.
           *[other] Also lässt jede Gruppe entweder { LIST($links, type: "disjunction") } aus und
                braucht all ihre anderen Zahlen.
        } In jedem Fall gilt: { LIST($certain, separator: "; ") }. Ein Feld, das hier alle Plätze
        eines Kandidaten sieht, verliert ihn.

group =
    { COUNT($cells) ->
        [1] nur { LIST($cells) }, mit den Kandidaten { LIST($digits) }
       *[other] { LIST($cells) } { FORM($house, "in") }, mit den Kandidaten { LIST($digits) }
    }

group-clash =
    eine { $digit } in { LIST($one, type: "disjunction") } würde die { $digit } in { LIST($other) }
    ausschließen

group-holds = { LIST($cells, type: "disjunction") } ist eine { $digit }

rectangle =
    .look =
        Suche { LIST($boxes, form: "in") } ein Rechteck aus Feldern, die
        { LIST($digits, type: "disjunction") } sein können.
    .pattern =
        Die Felder { LIST($cells) } bilden ein Rechteck in zwei Zeilen, zwei Spalten und zwei
        Blöcken. { LIST($floor) } können nur { LIST($digits, type: "disjunction") } sein.
    .reasoning =
        Stünden in allen vier Ecken nur { LIST($digits) }, könntest du diese Zahlen tauschen und
        hättest eine zweite Lösung.

rectangle-one-corner = Das Rätsel hat aber nur eine, also muss in { $cell } eine andere Zahl stehen.

rectangle-one-extra =
    Das Rätsel hat aber nur eine, also muss { LIST($roof, type: "disjunction") } eine { $extra }
    sein, ihr einziger anderer Kandidat. Ein Feld, das beide sieht, kann keine { $extra } sein.

rectangle-subset =
    .pattern =
        { CAPITAL(FORM($house, "in")) } { COUNT($partners) ->
            [1] kann
           *[other] können
        } { LIST($partners) } nur { LIST($theirs, type: "disjunction") } sein.
    .reasoning =
        Das Rätsel hat aber nur eine, also muss in { LIST($roof, type: "disjunction") } eine
        { LIST($extras, type: "disjunction") } stehen. Zusammen mit { LIST($partners) } sind damit
        { LIST($digits) } { FORM($house, "in") } vergeben.

rectangle-confined =
    Das Rätsel hat aber nur eine, also muss in { LIST($roof, type: "disjunction") } eine andere Zahl
    stehen. Eines der beiden Felder braucht die { $digit }, denn { FORM($house, "in") } gibt es
    dafür sonst keinen Platz. Die { LIST($other) } passt damit in keines von beiden.

bug =
    .look =
        Alle leeren Felder bis auf eines haben zwei mögliche Zahlen. Suche die Ausnahme
        { FORM($house, "in") }.
    .pattern =
        Nur { $cell } hat drei Kandidaten: { LIST($options) }. Die { $digit } hat in Zeile, Spalte
        und Block dieses Feldes je drei Plätze. Sonst haben alle fehlenden Zahlen in jeder Zeile,
        jeder Spalte und jedem Block genau zwei.
    .reasoning =
        Wäre { $cell } keine { $digit }, gäbe es überall genau zwei Möglichkeiten. Dann könntest du
        in jedem leeren Feld den anderen Kandidaten nehmen und hättest eine zweite Lösung. Das
        Rätsel hat aber nur eine, also ist { $cell } eine { $digit }.
