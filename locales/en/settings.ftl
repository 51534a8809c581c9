### The Settings page. A message that ends in -help stands under the one before it.

language = Language

# The language of the browser.
browser-language = Auto

theme = Theme

# The theme of the device.
system = System

light = Light
dark = Dark
contrast = High contrast

# The heading of the accent, the symbols and the order of the pad.
own = Make it yours

accent = Accent colour
accent-unused = High contrast keeps its own colours.
blue = Blue
teal = Teal
green = Green
violet = Violet

# The heading of the next three.
symbols = Play with

digits = Digits
letters = Letters
colours = Colours
letters-help = The keys A to I write them, and their shortcuts take Alt. Killers and lessons keep digits.
colours-help = Each colour has its digit in it. Killers and lessons keep plain digits.
small-shapes = Shapes on small boards
small-shapes-help = Circles, stars and hearts on the 4×4 and 6×6.
numpad = 7 8 9 on top
numpad-help = As on a calculator, wherever the pad has three rows.
playing = Playing
more = More settings
mark-wrong = Mark wrong digits
mark-wrong-help = A wrong digit turns red at once, even without lives. Such a game sets no record.
digit-first = Digit first
digit-first-help = Choose a digit, then tap the cells.
tidy-notes = Keep notes tidy
tidy-notes-help = Entering a digit removes it from the notes in its row, column and box.
all-notes = Start with all notes
all-notes-help = Each new puzzle shows what can go in every cell.
quick-ending = Quick ending
quick-ending-help = Finish fills in the last easy cells, and a double tap enters a cell’s only note.
pad-on-left = Pad on the left
pad-on-left-help = On an upright screen, the tools swap sides instead.
show-clock = Show the clock
show-clock-help = Your time counts even when it is hidden.
shade-peers = Shade the row, column and box
highlight-digits = Highlight the same digit
highlight-notes = Highlight it in the notes too
vibration = Vibration
vibration-help = On devices that can vibrate.
keep-awake = Keep the screen on during play
offline-copy = Offline copy
offline-ready = Ready. Nonet works without a connection.
offline-pending = Not ready yet. It downloads by itself while you are online.
offline-unavailable = This browser cannot keep one here, so Nonet needs a connection.
data = Your data
data-help = Games and statistics stay on this device. Nothing is sent anywhere.
