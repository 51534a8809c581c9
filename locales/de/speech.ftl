cell-name = Zeile { $row }, Spalte { $column }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = leer
notes = Notizen { LIST($digits, separator: " ") }
corner = Ecke { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = Vorgabe
conflict = Konflikt
wrong = falsch
doubtful = unsicher
whole-row = Zeile { $number }: { LIST($cells, separator: ", ") }
whole-column = Spalte { $number }: { LIST($cells, separator: ", ") }
whole-box = Block { $number }: { LIST($cells, separator: ", ") }
whole-diagonal = Diagonale { $number }: { LIST($cells, separator: ", ") }
whole-region = Region { $number }: { LIST($cells, separator: ", ") }

notes-on = Notizen an
notes-off = Notizen aus
colours-on = Farben: Tasten 1 bis 4
colours-off = Farben geschlossen
no-colour-chosen = Keine Farbe gewählt
eraser-on = Löschen an
eraser-off = Löschen aus
no-empty-cell = Kein weiteres leeres Feld
selection-cleared = Auswahl aufgehoben
no-selection = Kein Feld gewählt
given-stays = Vorgaben lassen sich nicht ändern
nothing-to-undo = Nichts zurückzunehmen
nothing-to-fill = Alle leeren Felder haben Notizen
chain-ended = Kette beendet
no-candidate = Hier kein Kandidat
too-many-links = Zu viele Verbindungen
nothing-to-return-to = Kein Rücksprung möglich
nothing-to-redo = Nichts wiederherzustellen
link-from = Verbindung von { $candidate }
highlighted = { $digit } hervorgehoben
highlight-cleared = Hervorhebung aus
selected = Gewählte Felder: { $count }

hint-closed = Tipp geschlossen
offer = { $words } Drücke Enter: { $label }.

won = Gelöst in { $time }
lost = Fehler. Keine Leben mehr: Das Spiel ist verloren
entered = Eingetragen: { $contents }
repeats = { $contents } ist doppelt. { $mistakes }
wrong-sum = { $contents } ergibt die falsche Käfigsumme. { $mistakes }
is-wrong = { $contents } ist falsch. { $lives }

note-changed =
    { $is-added ->
        [yes] Notiz { LIST($digits, separator: " ") } gesetzt
       *[no] Notiz { LIST($digits, separator: " ") } entfernt
    }

corner-changed =
    { $is-added ->
        [yes] Ecknotiz { LIST($digits, separator: " ") } gesetzt
       *[no] Ecknotiz { LIST($digits, separator: " ") } entfernt
    }

colour-removed = Farbe entfernt
link-removed = Verbindung entfernt
bookmark-set = Lesezeichen gesetzt
erased = Gelöscht
filled = Notizen eingetragen
restarted = Zurück zu den Vorgaben

returned = Zurück am Lesezeichen
position-opened = Stellung geöffnet
hint-applied = Tipp angewendet
undone = Zurückgenommen
redone = Wiederhergestellt
changed-link = { $what }. { $link }
changed-cells = { $what }. Geänderte Felder: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Weitere geänderte Felder: { $others }
    }
