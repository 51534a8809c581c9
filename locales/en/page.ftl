### The page before the app runs or after it has stopped, and what the browser shows of the app.

# The name of the installed app.
app-name = Nonet Sudoku
# For search engines and the browser's install dialog.
description = Sudoku that never needs a guess. It works offline, with no account, advert or tracker.

## What the screenshots in the install dialog show.

screenshot-play = A game with notes, on a phone
screenshot-hint = A hint drawn on the board and explained
screenshot-wide = A game in the dark theme, on a wide screen

## When the app is not running.

loading = Loading…
# A button that loads the page again.
reload = Reload
not-loaded-title = Nonet did not load
not-loaded = Check your connection and try again. Your saved games are safe.
unsupported-title = Nonet cannot run here
unsupported = It needs WebAssembly. Update your browser, or allow it for this site.
crashed-title = Something went wrong
crashed = Nonet had to stop. Reload to carry on from your last saved move.
outdated-title = Please update your browser
outdated = Nonet needs Safari or iOS 16, Chrome 105 or Firefox 115, or later.
