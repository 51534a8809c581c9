tools = Profi-Werkzeuge
tools-help = Ecknotizen, sechs Farben, Verbindungen zwischen Kandidaten und ein Lesezeichen.
offer = Profi-Werkzeuge: Ecknotizen, Farben und Ketten.
turn-on = Anschalten
in-middle = Mittelnotizen zentrieren
in-middle-help = Sonst hat jede ihren festen Platz, außer in Feldern mit Ecknotizen.
labels = Koordinaten
labels-help = Nummeriert Zeilen und Spalten. In Tipps heißen Felder dann etwa r5c9.
sudokupad = SudokuPad-Tasten
sudokupad-help = Z, X, C und V wählen den Modus, die Umschalttaste schreibt eine Ecknotiz.
pairs = Felder mit zwei Kandidaten hervorheben
pairs-on = Felder mit zwei Kandidaten hervorgehoben
pairs-off = Hervorhebung aus
patterns = Farben mit Muster
patterns-help = Im Design „Kontrast“ immer an.
mode = Eingabemodus
next-link = Art der nächsten Verbindung
links = Verbindungen
check-chain = Kette prüfen
clear-links = Ketten löschen
set-bookmark = Lesezeichen setzen
to-bookmark = Zum Lesezeichen

no-links = Zeichne erst eine Kette: Wähle im Modus „Kette“ ein Feld und drücke seinen Kandidaten.

ruled-out =
    Die Verbindung von der { $digit } ({ $place }) gilt nicht: Das Feld sieht schon eine { $digit }.

unrelated =
    Die Verbindung von { $one } zu { $other } gilt nicht: Die beiden schließen sich nicht aus.

third-candidate =
    Die starke Verbindung von { $one } und { $other } in { $place } gilt nicht: Das Feld hat eine
    dritte Notiz.

third-place =
    Die starke Verbindung { FORM($house, "in") } gilt nicht: Die { $digit } hat dort einen dritten
    Platz.

no-removal = Alle Verbindungen gelten, aber kein Kandidat sieht beide starken Enden der Kette.

misled =
    Die Kette würde { LIST($digits) } zu Unrecht ausschließen: In deinen Zahlen oder Notizen steckt
    ein Fehler.

removes =
    { COUNT($digits) ->
        [1] Die Kette gilt und schließt die { LIST($digits) } an den roten Stellen aus.
       *[other] Die Kette gilt und schließt { LIST($digits) } an den roten Stellen aus.
    }

spoken-verdict = { $verdict } { LIST($places, separator: "; ") }
apply = Streichen

position = Stellung kopieren
position-link = Link mit Notizen
givens = Vorgaben
digits = Alle Zahlen
pencil-marks = Kandidaten
position-help = Für Freunde, ein Forum oder ein anderes Programm.
replace-title = Diese Stellung öffnen?

replace-warning =
    Du hast dieses Rätsel schon begonnen. Die neue Stellung ersetzt deine, und „Zurück“ holt deine
    wieder.

replace = Ersetzen
not-opened = Stellung nicht geöffnet

damaged =
    Die Stellung in diesem Link ist beschädigt: Sie ist abgeschnitten oder ein Zeichen ist falsch.
    Lass dir den Link noch einmal schicken.

newer =
    Die Stellung in diesem Link stammt aus einer neueren Version von Nonet. Aktualisiere die App, um
    sie zu öffnen.

puzzle-alone = Ohne Stellung spielen
