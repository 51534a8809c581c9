results = Ergebnis
solved = Gelöst
lost = Keine Leben mehr
new-record = Neuer Rekord
details = Details
code = Rätselcode
copy-code = Code kopieren
copied = Kopiert
not-copied = Kopieren ging nicht. Markiere den Text selbst.
to-the-calendar = Kalender
play-again = Noch mal
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Neu: Leicht
        [medium] Neu: Mittel
        [hard] Neu: Schwer
       *[insane] Neu: Extrem
    }

another-newspaper = Neu: Zeitung
another-killer = Neu: Killer
another-jigsaw = Neu: Chaos
another-diagonal = Neu: Diagonal
another-small = Neu: { $size }

faster = { $gap } unter deinem Schnitt
average = Genau dein Schnitt
slower = { $gap } über deinem Schnitt
under-estimate = { $gap } unter der Schätzung von { $minutes }{ "\u00A0" }min
as-estimated = Wie geschätzt: etwa { $minutes }{ "\u00A0" }min
over-estimate = { $gap } über der Schätzung von { $minutes }{ "\u00A0" }min

try-newspaper = Probier ein Zeitungsrätsel
medium-is-too-full = Weniger Vorgaben, gleiche Techniken
hard-is-too-technical = So leer wie „Schwer“, ohne Wings

count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Keine Fehler
       *[other] { $count }{ "\u00A0" }Fehler
    }

put-right =
    { $count ->
        [one] { $count } falsche Zahl korrigiert
       *[other] { $count } falsche Zahlen korrigiert
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }Tipp
       *[other] { $count }{ "\u00A0" }Tipps
    }

best-time = Bestzeit{ "\u00A0" }{ $time }

games =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } · { $losses ->
        [one] { $losses } Niederlage
       *[other] { $losses } Niederlagen
    } · Quote { $rate }{ "\u00A0" }%

in-a-row = Siege in Folge: { $now } (Rekord: { $best })
daily-killers = Gelöste Tages-Killer: { $count } · Beste{ "\u00A0" }Serie:{ "\u00A0" }{ $days }
dailies = Auf dieser Stufe gelöst: { $count } · Beste{ "\u00A0" }Serie:{ "\u00A0" }{ $days }
