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

# The column of the backup’s figures.
in-backup = Backup

unfinished = Unfinished games
daily-streak = Best daily streak
exercises = Exercises solved
merge-help = Merging keeps the games and results of both, and this device’s settings.
replace-warning = Replacing deletes all the games, statistics and settings on this device.
merge = Merge
merged = Backup merged.

# Follows “exported”: “it” is the file.
without-archive = Your past games could not be read, so they are not in it.

replace = Replace
restored = Backup restored.
nothing-changed = Nothing has changed.

# Variables:
#   $name (String) - the name of the file
exported = Look for { $name } in your downloads.

# Variables:
#   $date (Message) - a date, from dates.ftl
made-on = Made on { $date }.

## Why a file was not restored

too-large = This file is larger than 64 MB, too large to be a backup.
not-a-backup = This file is not a Nonet backup.
damaged = This backup is damaged or incomplete.
newer = This backup is from a newer version of Nonet. Update the app to restore it.
newer-save = This device has data from a newer version of Nonet. Update the app first.
no-room = The browser’s storage is blocked, or has no room for this backup.
too-many-games = Together there would be more than 50 saved games. Finish or delete some first.
