photo = Foto
pasted = Eingefügtes Bild
reading = Wird gelesen…
straightened = Das Gitter aus dem Bild, entzerrt
whole = Das ganze Bild
correct = Stimmt
next-doubt = Weiter
make-mine = Als meine Zahl
make-given = Als Vorgabe
has-entries = Deine eigenen Zahlen sollten alle farbig sein.
adjust = Ecken
drag-corners = Zieh die vier Kreise auf die Ecken des Gitters.
drag-to-another = Zeigt das Bild noch ein Rätsel, zieh die vier Kreise auf dessen Ecken.
read = Lesen

summary =
    { $doubts ->
        [0] Keine unsicheren Felder.
        [one] Prüfe { $doubts } Feld mit{ "\u00A0" }„?“.
       *[other] Prüfe { $doubts } Felder mit{ "\u00A0" }„?“.
    }

corner = Ecke { $number }. Die Pfeiltasten verschieben sie.
questions = Feld prüfen
mend = Felder prüfen
count = { $number } von { $total }
is-it = Ist das eine{ "\u00A0" }{ $digit }?
is-it-empty = Ist dieses Feld leer?
are-these-notes = Sind das nur Notizen?

are-the-notes =
    { COUNT($notes) ->
        [1] Ist nur die { LIST($notes) } notiert?
       *[other] Sind { LIST($notes) } notiert?
    }

yes = Ja
otherwise = Wenn nicht, was steht im Feld?
choose-notes = Wähle die Notizen und drücke dann „Ja“.
whose = Inhalt des Feldes
given = Vorgabe
mine = Meine
notes = Notizen
regions-seen = Das Bild zeigt Chaos-Regionen. Prüfe, ob das Gitter dieselben hat.
diagonals = Diagonalen
diagonals-seen = Das Bild zeigt sie. Schalte sie aus, wenn sie nur Verzierung sind.
diagonals-unseen = Keine erkannt. Schalte sie ein, wenn das Rätsel diese Regel hat.
too-many-bytes = Dieses Bild ist größer als 100{ "\u00A0" }MB.
too-many-pixels = Dieses Bild hat mehr als 250 Megapixel.
undecodable = Der Browser kann dieses Bild nicht öffnen. Versuch es mit JPEG, PNG oder WebP.
no-grid = In diesem Bild wurde kein vollständiges Gitter gefunden.
no-digits = In diesem Gitter waren keine Zahlen lesbar.
other-size = Dieses Gitter hat { $side }×{ $side } Felder. Nonet liest 9×9, 6×6 und 4×4.
too-much-memory =
    Dieses Bild bräuchte etwa { $megabytes }{ "\u00A0" }MB Arbeitsspeicher, die Grenze liegt bei
    500{ "\u00A0" }MB. Schneide es zu oder mach einen Screenshot davon.
cages =
    Das ist ein Killer-Sudoku, und seine Käfige lassen sich nicht aus einem Bild lesen. Füge
    stattdessen den Link oder den Text ein.
regions =
    Das ist ein Chaos-Sudoku, aber seine Regionen waren nicht zu erkennen. Mach ein schärferes Foto
    genau von oben oder füge den Link ein.
