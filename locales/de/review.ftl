no-game = Noch kein Spiel zum Analysieren
no-game-help =
    Beende ein Spiel, ob gewonnen oder verloren. Dann kannst du es hier abspielen und sehen, wo die
    Zeit geblieben ist.
not-here = Dieses Spiel ist nicht hier
not-here-help =
    Spiele bleiben nur in dem Browser, in dem sie gespielt wurden. Dieses wurde gelöscht oder stammt
    aus einem anderen.
digits-axis = Gefundene Zahlen
timeline = Verlauf
replay = Abspielen
stop = Pause
previous-move = Voriger Zug
next-move = Nächster Zug
mistakes = Fehler
unnoticed = Nicht rot
unnoticed-help =
    Eine falsche Zahl, die noch keine Regel verletzt, wird nicht rot und zählt im Ergebnis daher
    nicht als Fehler.
hints = Tipps
stall = Hänger
go-to-next = Springt zur nächsten Stelle
stalls = Wo du festgesteckt hast
wrong-entry = Erste falsche Zahl
no-wrong-entry = Keine: Alle deine Zahlen waren richtig.
hardest-step = Schwerster Schritt des Spiels
