### The list of finished games.

about = Every finished game, with its review
none = No finished games yet
none-help = Every game that you win or lose is kept here, with its review.

# Every level.
all = All

newer = Newer games
older = Older games
kept = Nonet keeps every finished game, and only on this device.
unreadable = The browser’s database is blocked or not answering.
clear-ask = Delete past games
clear-title = Delete all past games?
clear-warning =
    This deletes their reviews and what they show of your techniques, and can’t be undone. You keep
    your statistics.
# In place of “clear-warning”, while restoring a backup can still be undone.
clear-warning-undo =
    This deletes their reviews and what they show of your techniques, and can’t be undone. You keep
    your statistics, but can no longer undo restoring your last backup.
clear = Delete
cleared = Past games deleted.

# A game from a link or a file, which the statistics do not count.
# Variables:
#   $level (Message) - a level, from play.ftl
side-game = { $level } · Side game

# Variables:
#   $level (Message) - a level, from play.ftl
daily = { $level } · Daily

# Which games the page shows.
# Variables:
#   $first (Number)
#   $last (Number)
#   $count (Number)
range = { $first }–{ $last } of { $count }
