### The controls of the Practice page, and how far practice has come. A "stall" is a position that
### held the player up in a game.

# Under the name of a single, which is what "one" means.
place-a-digit = Find one, and enter its digit.

# Under the name of any other technique, which is what "it" means.
strike-notes = Strike out the notes it removes.

find-a-step = Find the next step
place-any-digit = Enter a digit that you can prove.
not-counted = The pattern was drawn for you, so this one does not count toward learning it.
mixed-about = Exercises that do not name the technique
nothing-due = Nothing for today
stalls-about = A position that held you up in a game comes back the next day

how-to-highlight =
    Select a cell, then a digit. With no cell selected, a digit lights up across the board.

digits = Digits
clear = Clear the answer

# For a screen reader.
cleared = Answer cleared

colour = Colour
no-colour = No colour
hint = Hint
more = Show more
show-answer = Show the answer
answer = The answer
check = Check
resume = Back to solving
next-exercise = Next exercise
new-exercise = A new exercise

# For a screen reader.
no-highlight = Highlight cleared

# Variables:
#   $count (Number) - techniques
#   $total (Number)
learnt = { $count } of { $total } learnt

# Variables:
#   $goal (Number)
goal = Find a technique in { $goal } exercises to learn it.

# A technique's progress.
# Variables:
#   $count (Number) - exercises
#   $goal (Number) - how many it takes to learn it
#   $is-learnt (Boolean)
solved =
    { $is-learnt ->
        [yes] Learnt, solved { $count }
       *[no] Solved { $count } of { $goal }
    }

## The player's own stalls

# Variables:
#   $count (Number)
stalls-due =
    { $count ->
        [one] { $count } position to try again
       *[other] { $count } positions to try again
    }

# Under a link, when none is due.
# Variables:
#   $day (Date)
next-stall = The next comes back on { DATETIME($day, day: "numeric", month: "long") }

# The same, or stalls-about, as a sentence on the page itself.
# Variables:
#   $line (Message)
nothing-due-help = { $line }.

# Variables:
#   $day (Date)
from-your-game = This held you up in a game on { DATETIME($day, day: "numeric", month: "long") }.

stall-done = Solved unaided, so it will not come back.

# Variables:
#   $day (Date)
stall-comes-back =
    It comes back on { DATETIME($day, day: "numeric", month: "long") }, for you to solve unaided.

## For a screen reader

# Variables:
#   $digit (Number)
#   $is-entry (Boolean) - whether the exercise asks for a digit, and not for notes to strike out
#   $is-on (Boolean) - whether the mark was put on, and not taken off
marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] Entered { $digit }
               *[no] Erased { $digit }
            }
       *[no] { $is-on ->
                [yes] Note { $digit } struck out
               *[no] Note { $digit } restored
            }
    }

# Where a highlighted digit stands or is noted.
# Variables:
#   $digit (Number)
#   $are-notes (Boolean)
#   $rows (List) - highlighted-row messages
highlight =
    { $are-notes ->
        [yes] Note { $digit }.
       *[no] Digit { $digit }.
    } { COUNT($rows) ->
        [0] Nowhere.
       *[other] { LIST($rows, separator: " ") }
    }

# Variables:
#   $row (Number)
#   $columns (List) - numbers
highlighted-row =
    { COUNT($columns) ->
        [1] Row { $row }, column { LIST($columns, separator: " ") }.
       *[other] Row { $row }, columns { LIST($columns, separator: " ") }.
    }
