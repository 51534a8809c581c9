### The start screen, and the buttons that every dialog has. It downloads before the first board.

close = Close
cancel = Cancel
wait = One moment…
retry = Try again
menu = Menu
share = Share
pause-the-game = Pause the game

# The links to the main pages, for screen readers.
pages = Pages

## The start screen

tagline = Sudoku without guessing
newcomer = New to Sudoku?
newcomer-offer = Learn it in a minute
continue = Continue

# Goes back to an unfinished imported puzzle.
side-game = Saved game

# On the button that goes back to a game.
# Variables:
#   $level (Message) - a level, from play.ftl
#   $time (String) - a reading of the clock, as in 4:05
level-and-time = { $level } · { $time }

review-last = Review the last game
kind = Kind of Sudoku

difficulty = Difficulty
mistakes = Mistakes
play = Play
making = Making a puzzle…
abandon-warning = Your unfinished game will count as a loss.

# In its place, and about as long, when the unfinished game is not of the chosen kind.
other-kind-kept = Your game of another kind will be kept.

## Under the name of a level or a mode, in words that a newcomer knows

easy-summary = Start here
medium-summary = Needs notes
hard-summary = Spot a pattern
insane-summary = Follow a chain
easy-newspaper-summary = Sparse, but simple
medium-newspaper-summary = A pair or two
hard-newspaper-summary = Many pairs, no fancy patterns
easy-killer-summary = Simple sums
medium-killer-summary = No digits given
hard-killer-summary = Sums and patterns
insane-killer-summary = Long deductions
unlimited-summary = As on paper

# In place of that, with the setting that marks wrong digits.
marking-summary = Wrong digits marked
lives-summary = Every digit checked

# The heading of the pause, and its button.
paused = Paused
resume = Resume
