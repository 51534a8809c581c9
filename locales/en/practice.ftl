### The controls of the Practice page, and how far practice has come. A "stall" is a position that
### held the player up in a game.

# Under the name of a single, which is what "one" means.
place-a-digit = Find one, and enter its digit.

# Under the name of any other technique, which is what "it" means.
strike-notes = Strike out the notes it removes.

find-a-step = Find the next step
place-any-digit = Enter a digit that you can prove.
not-counted = The pattern was drawn for you, so this one does not count toward learning it.
nothing-due = Done for today

nothing-due-help =
    Tomorrow there will be more, beginning with any positions where you got stuck in your games.
keep-going = Keep going

# The heading over the technique’s name, at the fifth exercise.
learnt = You have learnt it!

# Variables:
#   $goal (Number)
learnt-help =
    You found it in { $goal } exercises. Now find it in a whole game, where nothing points to it.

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
#   $goal (Number)
goal =
    A technique counts once you solve { $goal } exercises in it, get past it in your games, or say
    that you know it.

# Variables:
#   $count (Number)
to-go =
    { $count ->
        [0] Done for today
        [one] { $count } exercise to go
       *[other] { $count } exercises to go
    }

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
#   $day (Date)
from-your-game = You got stuck here in a game on { DATETIME($day, day: "numeric", month: "long") }.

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
