on-line = Textzeile { $line }. { $cause }
not-text =
    Diese Datei ist kein Text. Speichere das Rätsel als Text oder CSV in UTF-8 oder tippe seine
    Zahlen ins Gitter.
too-large = Das sind mehr als 5{ "\u00A0" }MB, zu viel auf einmal.
line-too-long = Die Textzeile ist länger als 64{ "\u00A0" }KB. Das ist die Grenze für ein Rätsel.
too-deep = Das Array ist zu tief verschachtelt: Höchstens 32 Klammern dürfen zugleich offen sein.
unclear-edges = Es ist unklar, wo das Gitter beginnt und endet. Markiere leere Felder mit 0.
unknown-layout =
    Nonet kennt den Aufbau dieser Datei nicht. Übernimm nur die Vorgaben, als 81 Felder oder neun
    Zeilen.
unsupported-link =
    Dieser Link enthält die Zahlen des Rätsels nicht. Öffne ihn und kopiere die Zahlen oder tippe
    sie ins Gitter.
damaged-link = Der Link ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal.
unpacks-too-large =
    Entpackt ist der Link größer als 64{ "\u00A0" }KB. Das ist die Grenze für ein Rätsel.
other-size = Dieses Rätsel hat { $size }×{ $size } Felder. Nonet kann 4×4, 6×6 und 9×9.
unread-size =
    Dieses Rätsel hat { $size }×{ $size } Felder, und in dieser Form kann Nonet es nicht lesen.
    Schreib die { $cells } Felder in eine Textzeile, mit einem Punkt für jedes leere.
row-count = Ein 9×9-Rätsel hat 9 Zeilen, dieses hat { $count }.

row-length =
    { $cells ->
        [one] Zeile { $row } hat { $cells } Feld statt 9.
       *[other] Zeile { $row } hat { $cells } Felder statt 9.
    }

foreign-character = „{ $character }“ ist weder eine Zahl noch ein leeres Feld ({ $place }).
pencil-marks = Ein Feld hat mehrere Zahlen ({ $place }). Kopiere nur die Vorgaben.
variant =
    Das ist eine Variante ({ $name }). Nonet kann klassisches, Killer-, Chaos- und Diagonal-Sudoku.
unread-variant =
    Das ist eine Variante ({ $name }), deren Regeln Nonet aus dieser Quelle nicht lesen kann. Ein
    Link von f-puzzles oder SudokuPad würde sie enthalten.

diagonal = Diagonal
killer = Killer
jigsaw = Chaos
windoku = Windoku
thermo = Thermo
anti-knight = Anti-Springer
samurai = Samurai
kenken = KenKen
str8ts = Str8ts
one-diagonal = nur eine Diagonale
cage-without-sum = Käfig ohne Summe
no-boxes = ohne Blöcke
anti-king = Anti-König
little-killer = Little Killer
arrows = Pfeile
kropki = Kropki
sandwich = Sandwich
even-odd = Gerade/Ungerade
renban = Renban
whispers = Flüsterlinien
fog = Nebel
extra-rules = Zusatzregeln
