### The names of the pages, and the ways between them. It downloads before the first board.

# The play screen, in the bar along the top.
play = Play

first-game = First game
how-to-play = How to play
settings = Settings
statistics = Statistics

# The page that opens a puzzle from a link, a file or a picture.
open = Import

# Unfinished daily and imported puzzles.
games = Saved games

backup = Backup
print = Print

# A finished game, played back with remarks.
review = Review

archive = Past games
solution = Solution

# Every deduction that the position allows.
steps = All steps

techniques = Learn
practice = Practice
profile = Your techniques

# Exercises whose techniques are not named.
mixed-drill = Mixed drill

# Exercises made from the places where the player was stuck.
own-stalls = Your stalls

back = Back
to-the-game = To the game
not-found = No such page
