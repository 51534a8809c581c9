title = Tastatur
others = Alles andere
introduction = Du kannst ganz ohne Maus spielen. Die Tasten funktionieren mit jeder Belegung.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Feld wechseln

extend =
    .keys = Umschalt + ← ↑ ↓ →
    .action = Mehrere Felder wählen

next-empty =
    .keys = E | Umschalt + E
    .action = Nächstes oder voriges leeres Feld

digit =
    .keys = 1–9
    .action = Zahl eintragen

note =
    .keys = Umschalt + 1–9
    .action = Notiz setzen oder entfernen

erase =
    .keys = Rücktaste | Entf | 0
    .action = Löschen

note-mode =
    .keys = N
    .action = Notizmodus

all-notes =
    .keys = F
    .action = Alle Notizen

palette =
    .keys = P
    .action = Felder färben, mit 1–4

undo =
    .keys = Z | Strg/Cmd + Z
    .action = Zug zurücknehmen

redo =
    .keys = Y | Strg/Cmd + Umschalt + Z
    .action = Zug wiederherstellen

hint =
    .keys = H
    .action = Tipp öffnen oder weiterblättern

proof =
    .keys = ← | →
    .action = Durch einen langen Beweis blättern

confirm =
    .keys = Enter
    .action = Tipp anwenden oder gewählte Zahl eintragen

cancel =
    .keys = Esc
    .action = Tipp schließen oder Auswahl aufheben

read-out =
    .keys = R | C | B
    .action = Zeile, Spalte oder Block vorlesen (Screenreader)

menu =
    .keys = M
    .action = Menü

help =
    .keys = F1 | ?
    .action = Diese Liste

next-mode =
    .keys = Leertaste | Umschalt + Leertaste
    .action = Nächster oder voriger Modus

mode =
    .keys = X | N | V | L
    .action = Ecke, Mitte, Farbe oder Kette

centre-mark =
    .keys = Strg/Cmd + 1–9
    .action = Mittelnotiz

corner-mark =
    .keys = Alt + 1–9
    .action = Ecknotiz

colour =
    .keys = Strg/Cmd + Umschalt + 1–6
    .action = Farbe

colour-target =
    .keys = 7 | 8
    .action = Im Modus „Farbe“: ganze Felder oder die Notiz, deren Zahl du danach drückst

link =
    .keys = 1–9
    .action = Im Modus „Kette“: Kette beginnen oder fortsetzen

link-kind =
    .keys = Umschalt + L
    .action = Nächste Verbindung stark oder schwach

check-chain =
    .keys = K
    .action = Kette prüfen

pairs =
    .keys = G
    .action = Felder mit zwei Kandidaten hervorheben

bookmark =
    .keys = T | Umschalt + T
    .action = Lesezeichen setzen oder dorthin zurück

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Zahl, Ecke, Mitte, Farbe oder Kette

sudokupad-corner-mark =
    .keys = Umschalt + 1–9
    .action = Ecknotiz

sudokupad-undo =
    .keys = Strg/Cmd + Z
    .action = Zug zurücknehmen

sudokupad-redo =
    .keys = Y | Strg/Cmd + Y
    .action = Zug wiederherstellen

sudokupad-read-out =
    .keys = R | Umschalt + C | B
    .action = Zeile, Spalte oder Block vorlesen (Screenreader)
