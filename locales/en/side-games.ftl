### The list of unfinished daily and imported puzzles, and the choice at their limit.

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
no-room-title = Make room
delete-and-play = Delete and play

# Variables:
#   $limit (Number)
no-room =
    Nonet keeps up to { $limit } saved games. Choose one to delete, and the new puzzle will take its
    place.

# Variables:
#   $limit (Number)
about = Daily and imported puzzles wait here until you finish them. There is room for { $limit }.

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
