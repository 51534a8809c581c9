place-a-digit = Finde einen und trag seine Zahl ein.
strike-notes = Streiche die Notizen, die wegfallen.
find-a-step = Finde den nächsten Schritt
place-any-digit = Trag eine beweisbare Zahl ein.
not-counted = Das Muster wurde dir gezeigt, daher zählt diese Aufgabe nicht für den Lernstand.
nothing-due = Für heute geschafft
nothing-due-help =
    Morgen geht es weiter, zuerst mit den Stellungen, an denen du im Spiel festgesteckt hast.
keep-going = Weiter üben
learnt = Das kannst du jetzt!
learnt-help =
    Du hast das Muster in { $goal } Aufgaben gefunden. Finde es jetzt in einem ganzen Spiel, wo
    nichts darauf hinweist.
how-to-highlight =
    Wähle ein Feld und dann eine Zahl. Ist kein Feld gewählt, leuchtet die Zahl im ganzen Gitter
    auf.
digits = Zahlen
clear = Antwort löschen
cleared = Antwort gelöscht
colour = Farbe
no-colour = Ohne Farbe
hint = Tipp
more = Mehr dazu
show-answer = Lösung zeigen
answer = Die Lösung
check = Prüfen
resume = Weiter lösen
next-exercise = Neue Aufgabe
new-exercise = Eine neue Aufgabe
no-highlight = Hervorhebung aus
goal =
    Eine Technik zählt, sobald du { $goal } Aufgaben dazu löst, sie in deinen Spielen meisterst oder
    angibst, dass du sie kannst.

to-go =
    { $count ->
        [0] Für heute geschafft
        [one] Noch { $count } Aufgabe
       *[other] Noch { $count } Aufgaben
    }

solved =
    { $is-learnt ->
        [yes] Gelernt, { $count } gelöst
       *[no] { $count } von { $goal } gelöst
    }

from-your-game =
    Hier hast du am { DATETIME($day, day: "numeric", month: "long") } in einem Spiel festgesteckt.
stall-done = Ohne Hilfe gelöst: Diese Stellung kommt nicht wieder.
stall-comes-back =
    Am { DATETIME($day, day: "numeric", month: "long") } kommt die Stellung wieder, damit du sie
    ohne Hilfe löst.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] { $digit } eingetragen
               *[no] { $digit } gelöscht
            }
       *[no] { $is-on ->
                [yes] Notiz { $digit } gestrichen
               *[no] Notiz { $digit } wiederhergestellt
            }
    }

highlight =
    { $are-notes ->
        [yes] Notiz { $digit }.
       *[no] Zahl { $digit }.
    } { COUNT($rows) ->
        [0] Nirgends.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Zeile { $row }, Spalte { LIST($columns, separator: " ") }.
       *[other] Zeile { $row }, Spalten { LIST($columns, separator: " ") }.
    }
