### The list of unfinished daily and imported puzzles.

none = No saved games yet
start-another = Start a puzzle

# Under the link to the daily puzzles.
from-the-calendar = A new one every day

# Under the link to the Import page.
from-elsewhere = From a link, a file or a newspaper

delete = Delete
delete-title = Delete this game?
delete-warning = Your progress in it will be lost. Your statistics will not change.
deleted = Game deleted.
about = Daily and imported puzzles, and games from your other devices, wait here until you finish them.

# The heading of the list.
# Variables:
#   $count (Number)
count =
    { $count ->
        [one] { $count } game to finish
       *[other] { $count } games to finish
    }

## A game in the list

# Variables:
#   $name (String) - the name of a collection of puzzles, often a file’s
#   $number (Number) - the puzzle’s place in it
from-collection = { $name }, no. { $number }

# Variables:
#   $level (Message) - a level, from play.ftl
#   $date (Message) - a date, from dates.ftl
daily = { $level } · Daily, { $date }

# Variables:
#   $filled (Number) - cells that the player has filled
#   $blanks (Number) - cells that were empty at the start
#   $time (String) - a reading of the clock, as in 4:05
progress = { $filled } of { $blanks } filled · { $time }

# Variables:
#   $date (Message) - a date, from dates.ftl
played-on = Played on { $date }
