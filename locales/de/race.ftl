your-name = Dein Name (optional)
you = Du
nameless = Dein Gegenüber
named = { $name }

challenges-you = { $name } fordert dich heraus
time-to-beat = Schlag diese Zeit
lost-after = Deinem Gegenüber gingen die Leben aus. Löse das Rätsel, und du gewinnst.
start = Duell starten
carry-on = Dein Spiel fortsetzen
bar-help = Ein schmaler Balken unter dem Gitter zeigt, wie weit dein Gegenüber war.
clock-waits = Die Uhr läuft erst, wenn du beginnst.
with-three-lives =
    Auch du hast 3 Leben, und nur dein erster Versuch zählt. Die Uhr läuft erst, wenn du beginnst.
clock-goes-on = Du hast dieses Rätsel schon begonnen. Deine Uhr läuft ab { $time } weiter.
answers-a-game =
    Das ist die Antwort auf ein Spiel mit der Zeit { $time }. Hast du es auf einem anderen Gerät
    oder in einem anderen Browser gespielt?
it-was-mine = Das war mein Spiel

own-title = Das ist dein eigenes Spiel
own-help = Verschicke den Link, dann können andere gegen dich antreten.
not-opened = Dieses Duell lässt sich nicht öffnen
damaged =
    Der Link ist abgeschnitten oder verändert, daher ist das Spiel deines Gegenübers nicht lesbar.
    Das Rätsel selbst ist vollständig.
newer =
    Dieser Link stammt aus einer neueren Version von Nonet. Lade zum Aktualisieren neu oder spiel
    nur das Rätsel.
play-alone = Rätsel spielen

no-hints = ohne Tipps
with-lives = jede Zahl geprüft
with-marking = falsche Zahlen markiert
with-all-notes = Notizen automatisch
with-finish = letzte Felder aufgefüllt
with-position = mit einer Stellung begonnen
with-replay = schon gespielt

progress = { $name }: { $filled } von { $blanks } Feldern
finished = { $name }: gelöst in { $time }
out = { $name }: keine Leben mehr
show-progress = Duellstand

you-won-by = Du warst { $gap } schneller
you-won = Du gewinnst
rival-won-by = { $name } war { $gap } schneller
rival-won = { $name } gewinnt
tie = Zeitgleich
unsolved = Remis: Beiden gingen die Leben aus
out-of-lives = Verloren
chart = Gefüllte Felder im Verlauf beider Spiele
send-answer = Antwort senden
copy-answer = Antwort kopieren
replay = Verlauf
play-replay = Beide Spiele abspielen
stop-replay = Wiedergabe anhalten
moment = Zeitpunkt im Duell
score = Du { $wins } : { $losses } { $name }

about = Deine Bilanz gegen deine Freunde
rival-column = Gegen
wins = Siege
losses = Niederl.
draws = Remis
races = Letzte Duelle
your-turn = Du bist dran
none-title = Noch keine Duelle
none-help = Beende ein Spiel und teile das Ergebnis. Wer den Link öffnet, kann gegen dich antreten.
forget-ask = Duelle löschen
forget-title = Alle Duelle löschen?
forget-warning =
    Die Bilanzen und die Spiele deiner Freunde werden gelöscht. Deine eigenen Spiele bleiben.
forget = Löschen
