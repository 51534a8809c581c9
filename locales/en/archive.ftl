### The list of the player’s games, and the finished ones in it.

about = Saved games to finish, and finished ones to review
none = No games yet
none-help =
    A puzzle waits here until you finish it, and every finished game is kept with its review.

# Every level.
all = All

newer = Newer games
older = Older games
kept = Your games are kept only on this device.
unreadable = The browser’s database is blocked or not answering.
clear-ask = Delete finished games
clear-title = Delete all finished games?
clear-warning =
    This deletes their reviews and what they show of your techniques, and can’t be undone. You keep
    your statistics.
# In place of “clear-warning”, while restoring a backup can still be undone.
clear-warning-undo =
    This deletes their reviews and what they show of your techniques, and can’t be undone. You keep
    your statistics, but can no longer undo restoring your last backup.
clear = Delete
cleared = Finished games deleted.

# A game from a link or a file, which the statistics do not count.
# Variables:
#   $level (Message) - a level, from play.ftl
side-game = { $level } · Unranked

# Variables:
#   $level (Message) - a level, from play.ftl
daily = { $level } · Daily

# Which games the page shows.
# Variables:
#   $first (Number)
#   $last (Number)
#   $count (Number)
range = { $first }–{ $last } of { $count }
