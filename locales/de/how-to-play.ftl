rules =
    .title = Regeln
    .text =
        Fülle die leeren Felder so, dass in jeder Zeile, jeder Spalte und jedem Block die Zahlen 1
        bis 9 je einmal stehen. Die fett gedruckten Zahlen sind fest vorgegeben, deine sind farbig.
        Jedes Rätsel in Nonet hat genau eine Lösung, und du musst nie raten.

row-picture =
    .title = Zeile
    .text = Neun Felder nebeneinander

column-picture =
    .title = Spalte
    .text = Neun Felder untereinander

box-picture =
    .title = Block
    .text = Drei mal drei Felder

controls =
    .title = Bedienung
    .text =
        Tippe auf ein Feld und dann auf eine Zahl. Die kleine Zahl auf einer Taste zeigt, wie oft
        die große noch fehlt. Ist kein Feld gewählt, hebt eine Taste ihre Zahl im ganzen Gitter
        hervor. Das Spiel wird nach jedem Zug gespeichert.

notes =
    Schalte sie ein, um die Zahlen zu notieren, die in ein Feld passen könnten. Ein langer Druck auf
    eine Taste schreibt jederzeit eine Notiz.
all-notes =
    Schreibt alle möglichen Zahlen in die Felder, die noch keine Notizen haben, außer denen, die
    Tipps ausgeschlossen haben. Mit einer Einstellung beginnt jedes Spiel so.
erase =
    Leert das Feld. Löschst du eine rote Zahl sofort, kommen die Notizen zurück, die sie entfernt
    hat.

undo =
    .title = Zurück und Vor
    .text = Nimm Züge zurück, wenn du willst bis zum Anfang, und hol sie wieder. Das kostet nichts.

pause = Tippe auf die Uhr. Sie hält an, und das Gitter bleibt verdeckt, bis du zurückkommst.
restart =
    Im Menü. Löscht deine Zahlen und Notizen, aber Zeit und Fehler zählen weiter. Du kannst es
    rückgängig machen.

help =
    .title = Wenn du nicht weiterkommst
    .text = Auch ein Spiel mit Tipps zählt als Sieg, aber nicht für die Bestzeit.

hint =
    Zeigt den nächsten Zug in drei Etappen: wo du suchen musst, was dort zu sehen ist und warum es
    gilt. In der ersten bleiben die Tasten aktiv, sodass du allein weitermachen kannst. Ist eine
    deiner Zahlen falsch, sagt der Tipp das zuerst.
check = Im Menü. Sagt dir, ob deine bisherigen Zahlen stimmen, und zählt als Tipp.

speed =
    .title = Schneller spielen
    .text = So tippst du weniger, sobald du dich auskennst.

digit-first =
    Schalte das in den Einstellungen ein: Du wählst eine Zahl einmal und tippst dann auf jedes Feld,
    in das sie gehört.
quick-ending =
    Mit dieser Einstellung erscheint die Taste „Auffüllen“, wenn nur noch wenige, leichte Felder
    fehlen. Doppeltes Tippen auf ein Feld mit nur einer Notiz trägt diese Zahl ein.

several-cells =
    .title = Mehrere Felder
    .text =
        Zieh über die Felder oder klicke sie mit Strg oder Cmd an, um in alle eine Notiz zu
        schreiben oder sie zusammen zu leeren.

colour-cells = Im Menü. Mit Farben behältst du bei langen Überlegungen den Überblick.

mistakes =
    .title = Fehler
    .text =
        Den Modus wählst du vor dem Spiel. Notizen sind nie Fehler, und ein Fehler zählt auch dann,
        wenn du den Zug zurücknimmst.

unlimited =
    Eine Zahl, die in Zeile, Spalte oder Block doppelt steht, wird rot und zählt als Fehler. Andere
    falsche Zahlen bleiben wie auf Papier unmarkiert, außer du schaltest das in den Einstellungen
    ein.
three-lives =
    Jede Zahl wird mit der Lösung verglichen. Eine falsche kostet ein Leben, die dritte beendet das
    Spiel.

levels =
    .title = Stufen
    .text =
        Die Stufe eines Rätsels richtet sich nach der schwersten Technik, die es verlangt. Ist
        Sudoku neu für dich, beginne mit „Leicht“.

about-easy =
    Das halbe Gitter ist gefüllt, und immer gibt es eine Zahl, die in ihrem Block nur noch einen
    Platz hat.
about-medium =
    Dazu kommen Paare, zeigende Paare und die Block-Linien-Reduktion. Ab hier helfen Notizen.
about-hard = Dazu kommen Tripel, X-Wings und XY-Wings.
about-insane = Dazu kommen Quadrupel, XYZ-Wings, Schwertfische, Färben und Ketten.

strategy =
    .title = Strategie
    .text = Mit sechs Gewohnheiten kommst du weit. Den Rest findest du unter „Lernen“.

scan =
    .title = Geh die Blöcke Zahl für Zahl durch
    .text =
        Wähle eine Zahl und einen Block, dem sie noch fehlt. Schließe die Zeilen und Spalten aus, in
        denen sie schon steht. Oft bleibt nur ein Feld übrig.

start-fullest =
    .title = Beginne, wo das Gitter am vollsten ist
    .text = Zeilen, Spalten und Blöcke mit wenigen Lücken lassen wenige Möglichkeiten.

use-notes =
    .title = Mach Notizen, wenn die leichten Zahlen ausgehen
    .text = Paare und schwerere Muster zeigen sich, sobald die Notizen dastehen.

keep-tidy =
    .title = Halte die Notizen aktuell
    .text =
        Streiche eine Notiz, sobald du sie ausgeschlossen hast. Eine veraltete Notiz verdeckt den
        nächsten Schritt.

finish-digit =
    .title = Mach eine Zahl komplett
    .text =
        Fehlt eine Zahl laut ihrer Taste nur noch einmal, suche die Zeile und die Spalte ohne sie.
        Wo sich beide kreuzen, gehört sie hin.

never-guess =
    .title = Rate nie
    .text =
        Es gibt immer einen Zug, den du beweisen kannst. Hast du falsch geraten, merkst du es
        vielleicht erst zwanzig Züge später.
