### The unfinished games in the list of the player’s games.

delete = Delete
delete-title = Delete this game?
delete-warning = Your moves and your time will be lost. Your statistics will not change.
deleted = Game deleted.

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
progress = { $filled } of { $blanks } filled

# Variables:
#   $filled (Number)
#   $blanks (Number)
#   $time (String) - a reading of the clock, as in 4:05
progress-and-time = { $filled } of { $blanks } filled · { $time }

# Variables:
#   $progress (Message) - one of those two
#   $day (Message) - when it was last played, from dates.ftl
played-on = { $progress } · { $day }
