wins = Siege
losses = Niederlagen
win-rate = Siegquote
in-a-row = Siege in Folge
most-in-a-row = Rekord in Folge
streak = Serie
streak-on-hold = Serie pausiert
best-streak = Beste Serie
best-time = Bestzeit
solved = Gelöst
kind = Statistik
regular = Normale Spiele
daily = Tagesrätsel
times = Zeiten der letzten Siege
time-axis = Zeit
wins-axis = Siege nach Datum
average = Schnitt
record = Rekord
not-averaged = Nicht im Schnitt
recent = Letzte Spiele
show-all = Alle zeigen
no-games = Noch keine Spiele auf dieser Stufe
no-games-help =
    Beende eines, dann erscheinen hier deine Zeiten. Rätsel aus Links und Importen zählen nicht.
no-dailies = Noch keine Tagesrätsel auf dieser Stufe
no-dailies-help = Löse das heutige Rätsel oder ein verpasstes, dann erscheint hier deine Zeit.
to-the-game = Zum Spiel
to-the-calendar = Kalender öffnen
reset-ask = Statistik löschen
reset-title = Statistik löschen?
reset-warning =
    Deine Siege, Niederlagen, Bestzeiten und letzten Spiele aller Arten und Stufen werden endgültig
    gelöscht. Gespeicherte Spiele und die Ergebnisse der Tagesrätsel bleiben.
reset = Löschen
was-reset = Statistik gelöscht.
play-again = Wiederholen
percent = { $rate }{ "\u00A0" }%
average-line = Schnitt { $time }
chart = Balkendiagramm, vom ältesten bis zum neuesten Sieg: { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [one] Sieg
       *[other] Siege
    }

losses-label =
    { $count ->
        [one] Niederlage
       *[other] Niederlagen
    }

mistakes-label = Fehler

hints-label =
    { $count ->
        [one] Tipp
       *[other] Tipps
    }

won = Gewonnen
lost = Verloren
abandoned = Aufgegeben
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }
mistakes = { $count }{ "\u00A0" }Fehler

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }Tipp
       *[other] { $count }{ "\u00A0" }Tipps
    }

quicker = Zuletzt { $percent }{ "\u00A0" }% schneller
slower = Zuletzt { $percent }{ "\u00A0" }% langsamer
steady = Stabile Zeiten
no-trend = Zu wenige Siege für einen Trend
no-wins = Noch keine Siege
