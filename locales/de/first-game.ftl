skip = Überspringen
start = Los geht’s
play-easy = Leichtes Spiel starten
rule-title = Sudoku hat nur eine Regel
rule = In jeder Zeile, jeder Spalte und jedem Block stehen die Zahlen 1 bis 9 je einmal.
row-title = Zuerst eine Zeile
row-point = Hier fehlt nur eine Zahl.
column-title = Richtig! Jetzt eine Spalte
column-point = Die kleine Zahl auf einer Taste zeigt, wie oft die große noch fehlt.
box-title = Gut! Jetzt ein Block
notes-title = Prima! Jetzt Notizen
hint-title = Ratlos? Hol dir einen Tipp
hint = Du musst nie raten. Ein Tipp findet den nächsten Zug und erklärt ihn.
hinted-title = So geht es
done-title = Jetzt kannst du spielen!
done = Mach so weiter, Feld für Feld, bis das Gitter voll ist. Bereit für dein eigenes Rätsel?
wrong-title = Nicht ganz
guess-title = Raten ist nicht nötig
elsewhere-title = Erst das Feld
press-the-missing = Drücke jetzt die fehlende Zahl.
press-the-other = Drücke die Zahl, die übrig bleibt.
try-another = Versuch eine andere Zahl.
notes-on = Drücke „Notizen“, um beide zu notieren.
notes-off = Schalte „Notizen“ aus, um eine Zahl einzutragen.
press-hint = Drücke „Tipp“.
select = Wähle Feld { $cell }.
now-selected = Wir brauchen Feld { $cell }, deshalb ist es jetzt ausgewählt.
press = Drücke jetzt { LIST($digits) }.
enter = Drücke { $digit } zum Eintragen.
two-missing =
    Es fehlen { LIST($missing) }, aber die { $barred } steht schon in der Zeile von { $cell }.
two-fit = Vorerst passen { LIST($digits) } beide in { $cell }.
only-missing = { CAPITAL(FORM($house, "this")) } fehlt nur noch die { $digit }.

only-place =
    Wegen der { $digit } in { LIST($blockers) } bleibt in diesem Block nur ein Platz für die
    { $digit }: { $cell }.

repeat = { CAPITAL(FORM($house, "this")) } steht schon eine { $digit }, in { $twin }.
card-with-house = { $card } { $house }.
