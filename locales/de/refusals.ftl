of-link = Dieser Link öffnet kein Rätsel. { $cause }
empty = Der Inhalt ist leer, es gibt nichts zu öffnen.
no-puzzle = Kein Rätsel gefunden. Nonet liest ein- und mehrzeilige Gitter, Codes und Links.
damaged-code = Der Rätselcode ist beschädigt: Ein Zeichen ist falsch, fehlt oder ist zu viel.
newer-code = Der Rätselcode stammt aus einer neueren Version von Nonet. Aktualisiere die App.
no-solution = Das Rätsel hat keine Lösung. Prüfe, ob die Zahlen richtig übertragen wurden.
solved = Dieses Gitter ist schon gelöst: Kein Feld ist leer.
cell-count = Ein 9×9-Rätsel hat 81 Felder, dieses hat { $count }.
repeat-in-row =
    Die { $digit } steht doppelt in Zeile { $row }, in den Spalten { $first } und { $second }.
repeat-in-column =
    Die { $digit } steht doppelt in Spalte { $column }, in den Zeilen { $first } und { $second }.
repeat-within = Die { $digit } steht doppelt { $within }: in { $first } und in { $second }.
in-box = in Block { $number }
in-oblong-box = in einem Block
in-region = in einer Region
in-cage = in einem Käfig
on-diagonal = auf einer Diagonale
too-few-givens = Zu wenige Vorgaben: { $count }. Ein Rätsel braucht mindestens 17.
multiple-solutions =
    Das Rätsel hat mehrere Lösungen: Sie unterscheiden sich in { $place }. Vielleicht fehlt eine
    Vorgabe.
too-many-guesses = Die Prüfung dauert zu lange. Vielleicht fehlt eine Vorgabe oder ein Käfig.
unknown-rule = Das Rätsel hat eine Regel, die Nonet nicht kennt.
wrong-regions = Jede Region muss zusammenhängen und so viele Felder haben wie eine Zeile.
unreadable-cage = Ein Käfig ist nicht lesbar: Er braucht eine Summe und Felder im Gitter.
large-digit = Eine Zahl ist zu groß für das Gitter ({ $place }).
caged-twice = Ein Feld ist zweimal einem Käfig zugeordnet ({ $place }).
cage-sum = Ein Käfig hat eine unmögliche Summe ({ $place }).
