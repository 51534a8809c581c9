### The Backup page.

on-this-device = On this device
export-title = Export
export-help =
    Your games, statistics and settings are kept only on this device. Save them to a file for
    safekeeping, or to move them to another device.
export = Export to a file
not-exported = The browser could not create the file.
restore-title = Restore
restore-help =
    Bring everything back from a file that you saved, or add the games from another device. You will
    see what is in it first.
choose = Choose a backup
preview-title = Restore this backup?

# The column of this device’s figures.
now = Now

# The columns of its figures after each way of restoring.
after-merging = Merged
after-replacing = Replaced

unfinished = Unfinished games
finished = Finished games
daily-streak = Best daily streak
exercises = Exercises solved
collections = Collections
nothing-new = This device has everything in it already, so merging changes nothing.
merge-help = Merging keeps the games and results of both, and this device’s settings.
replace-warning = Replacing puts the backup in place of this device’s games and settings.
can-undo = You can undo either.
merge = Merge
merged = Backup merged.

# Follows “exported”: “it” is the file.
from-memory =
    The browser’s storage could not be read, so it has only what this window holds. Export again
    later.

replace = Replace
restored = Backup restored.
undo-merge = Undo the last merge
undo-replace = Undo the last replacement
undone = Undone. What you have played since is still here.
nothing-changed = Nothing has changed.

# Variables:
#   $name (String) - the name of the file
exported = Look for { $name } in your downloads.

# Variables:
#   $date (Message) - a date, from dates.ftl
made-on = Made on { $date }.

# Follows “merge-help”.
# Variables:
#   $count (Number)
moved-on =
    { $count ->
        [one] One unfinished game moves on to where the backup has it.
       *[other] { $count } unfinished games move on to where the backup has them.
    }

## Why a file was not restored

too-large = This file is larger than 512 MB, too large to be a backup.
not-a-backup = This file is not a Nonet backup.
damaged = This backup is damaged or incomplete.
newer = This backup is from a newer version of Nonet. Update the app to restore it.
newer-save = This device has data from a newer version of Nonet. Update the app first.
no-room = The browser’s storage is blocked, busy in another window, or has no room for this backup.
