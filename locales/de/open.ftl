source = Rätsel, Link oder Code
source-help =
    Rätsel, Link oder Bild hier einfügen oder die Vorgaben ins Gitter tippen.
paste = Einfügen
file = Datei
clear = Leeren
pasted-text = Eingefügter Text
not-pasted =
    Der Browser sperrt den Zugriff auf die Zwischenablage. Füge den Inhalt oben ins Textfeld ein.
file-unreadable = Die Datei war nicht lesbar. Wähle sie noch einmal.
not-shared = Der geteilte Inhalt ist nicht angekommen. Speichere ihn und öffne ihn mit „Datei“.
not-opened = „{ $name }“ wurde nicht geöffnet. { $cause }
is-backup = Das ist ein Nonet-Backup, kein Rätsel.
check-backup = Backup öffnen
previous = Das ist das vorige Rätsel.
keep = Behalten
carry-on = Fortsetzen
start-afresh = Neu beginnen
is-solved = Deine Zahlen lösen es bereits.
solved = Gelöst
begun = Begonnen
givens-pad = Vorgaben
blank = Leer
needs-17 = Ein Rätsel braucht mindestens 17 Vorgaben.
needs-more = Bisher mehrere Lösungen. Tippe weiter.
unplayable = Nicht spielbar
page = Seite
previous-page = Vorige Seite
next-page = Nächste Seite
of-pages = von { $count }
puzzles = { $count } Rätsel

givens =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }

cages =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }

of-kind = { $kind } · { $amount }
hardest-step = Schwerster Schritt: { $technique }
