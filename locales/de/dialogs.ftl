close = Schließen
cancel = Abbrechen
wait = Moment…
retry = Noch mal
menu = Menü
share = Teilen
pause-the-game = Spiel pausieren
pages = Seiten

tagline = Sudoku ohne Raten
newcomer = Neu bei Sudoku?
newcomer-offer = In einer Minute lernen
continue = Fortsetzen
side-game = Offenes Spiel
level-and-time = { $level } · { $time }
review-last = Letztes Spiel ansehen
kind = Sudoku-Art
difficulty = Stufe
mistakes = Fehler
play = Spielen
making = Rätsel entsteht…
abandon-warning = Dein offenes Spiel zählt als Niederlage.
other-kind-kept = Dein Spiel der anderen Art bleibt erhalten.

easy-summary = Zum Einstieg
medium-summary = Mit Notizen
hard-summary = Muster finden
insane-summary = Ketten folgen
easy-newspaper-summary = Wenig Zahlen, einfach
medium-newspaper-summary = Ein, zwei Paare
hard-newspaper-summary = Viele Paare, keine Tricks
easy-killer-summary = Leichte Summen
medium-killer-summary = Ohne Vorgaben
hard-killer-summary = Summen, Muster
insane-killer-summary = Lange Denkwege
unlimited-summary = Wie auf Papier
marking-summary = Falsches wird rot
lives-summary = Jede Zahl geprüft

paused = Pause
resume = Weiter

language = Sprache
browser-language = Auto
