### What the player is told when storage, a worker or a download fails, or an update is ready. It
### downloads before the first board.

dismiss = Dismiss
not-saving = Not saving: the browser’s storage is full or blocked. Play on: Nonet keeps trying.

# A button beside “not-saving”, which leads to the Backup page.
export = Export

not-read =
    Your saved games could not be read: the browser’s storage is blocked, or busy in another window.
    Nonet keeps trying.
not-migrated =
    Your earlier games are safe, but the part of Nonet that opens them did not download. Check your
    connection and reload the page.
damaged =
    Part of your save is damaged and could not be read. It has been set aside, and everything else
    is fine.
newer =
    Part of your save is from a newer version of Nonet. Reload to update. Until then, changes to
    that part will not be saved.
game-gone = That game was replaced or deleted in another window.
no-language = Your language did not download. Check your connection, or reload the page.
worker-failed = The puzzle engine did not load or has stopped. Check your connection and try again.
worker-silent = The puzzle engine is not answering. Try again.
worker-outdated = Nonet has been updated. Reload the page to continue.
update-ready = A new version is ready.
update = Update
not-downloaded-title = Not downloaded
not-downloaded =
    This part of Nonet did not download. Check your connection and try again. If that does not help,
    reload the page.
