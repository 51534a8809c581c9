lesson = Lektion
close = Tipp schließen
searching = Der einfachste Schritt wird gesucht… Jeder Zug beendet die Suche.
previous-link = Voriges Glied
next-link = Nächstes Glied
conclusion = Fazit
reveal = Feld aufdecken
show = Zeigen
explain = Erklären

link =
    { $place ->
        [0]
            { $count ->
                [one] { $count } Glied
               *[other] { $count } Glieder
            }
       *[other] Glied { $place } von { $count }
    }

rewind =
    { $moves ->
        [one] { $moves }{ "\u00A0" }Zug zurück
       *[other] { $moves }{ "\u00A0" }Züge zurück
    }

nothing-to-check = Noch nichts zu prüfen.
all-right = Bisher ist alles richtig.

wrong-digits =
    { $count ->
        [1] Eine deiner Zahlen ist falsch.
       *[other] { $count } deiner Zahlen sind falsch.
    }
