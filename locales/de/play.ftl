sudoku = Sudoku
board = Sudoku-Gitter
time = Zeit
daily = Täglich
daily-level = { daily } · { $level }
daily-killer = Tages-Killer
mistakes = Fehler { $count }
lives-left = Leben: { $left } von { $lives }

pad = Zahlen und Werkzeuge
undo = Zurück
redo = Vor
erase = Löschen
notes = Notizen
all-notes = Alle Notizen
hint = Tipp
finish = Auffüllen
clear-colours = Leeren
done = Fertig
key = { $digit }, noch { $remaining }
colour-key = { $number }, { $colour }

classic = Klassik
newspaper = Zeitung
killer = Killer
jigsaw = Chaos
diagonal = Diagonal
mini-6 = 6×6
mini-4 = 4×4
kind-and-level = { $kind } · { $level }

easy = Leicht
medium = Mittel
hard = Schwer
insane = Extrem
beyond-insane = Ultraextrem

unlimited = Ohne Limit
three-lives = 3 Leben

green = grün
purple = lila
orange = orange
teal = türkis
pink = rosa
grey = grau
