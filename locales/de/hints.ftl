place = { $digit } eintragen
remove = { LIST($digits) } streichen
remove-many = Streichen

wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Falsche Zahl
           *[other] Falsche Zahlen
        }
    .what =
        { COUNT($entries) ->
            [1] Eine deiner Zahlen ist falsch. Behebe am besten erst den Fehler.
           *[other] { COUNT($entries) } deiner Zahlen sind falsch. Behebe am besten erst die Fehler.
        }
    .where =
        { COUNT($entries) ->
            [1] { CAPITAL(LIST($entries)) } ist falsch.
           *[other] { CAPITAL(LIST($entries)) } sind falsch.
        }
    .remedy =
        Lösche { LIST($entries) } oder geh zurück bis vor den Fehler. Dabei verschwinden auch deine
        späteren Züge, aber das kannst du rückgängig machen.
    .button = Löschen

wrong-entry = die { $digit } in { $cell }

lost-notes =
    .title = Fehlende Notiz
    .what =
        { COUNT($cells) ->
            [1] Der nächste Schritt braucht ein Feld, in dessen Notizen die richtige Zahl fehlt.
           *[other] Der nächste Schritt braucht Felder, in deren Notizen die richtige Zahl fehlt.
        }
    .where = In den Notizen von { LIST($cells) } fehlt die richtige Zahl.
    .remedy = Ergänze alle Zahlen, die noch in { LIST($cells) } passen.
    .button = Ergänzen

beyond =
    .title = Jenseits der Techniken
    .what =
        Keine der Techniken, die Nonet lehrt, führt hier weiter. Du kannst ein Feld aufdecken
        lassen.
    .where = Am meisten würde es helfen, { $cell } zu kennen.
    .remedy =
        { $cell } wird einfach aus der Lösung übernommen. Versuch es danach wieder mit den
        Techniken.
    .button = Feld aufdecken
