killer =
    .first =
        Die Zahlen in einem gestrichelten Käfig ergeben zusammen die kleine Zahl in seiner Ecke.
    .second = Keine Zahl steht doppelt in einem Käfig.
    .third = In jeder Zeile, jeder Spalte und jedem Block steht weiterhin jede Zahl einmal.

jigsaw =
    .first = Dicke Linien umranden Regionen, die die Blöcke ersetzen.
    .second = In jeder Region steht jede Zahl einmal.
    .third = Ebenso in jeder Zeile und jeder Spalte.

diagonal =
    .first = Zwei getönte Diagonalen laufen von Ecke zu Ecke.
    .second = Auf jeder Diagonale steht jede Zahl einmal.
    .third = Alle anderen Regeln bleiben gleich.

mini-6 =
    .first = In jede Zeile gehören alle sechs.
    .second = In jede Spalte gehören alle sechs.
    .third = In jeden dicken Rahmen gehören alle sechs. Nichts darf doppelt sein!

mini-4 =
    .first = In jede Zeile gehören alle vier.
    .second = In jede Spalte gehören alle vier.
    .third = In jeden dicken Rahmen gehören alle vier. Nichts darf doppelt sein!

understood = Alles klar

other-kinds =
    .title = Andere Arten
    .text =
        Wähle die Art auf dem Startbildschirm. Ihre Regel erscheint beim ersten Mal und steht immer
        im Menü des Spiels. Wählst du im Killer ein Feld, siehst du die Kombinationen seines Käfigs.
        Tippe auf eine, um sie zu streichen. Wählst du mehrere Felder, siehst du ihre Summe.
