### The pages that walk a whole solution and list a position's steps.

no-game = No puzzle is open
no-game-help = Start or open a game first.
tools-off = The expert tools are off
tools-off-help = Turn them on in the settings to list every step.
wrong-digits = Some of your digits are wrong, so nothing follows yet. A hint will show which.
solved = Solved
solved-help = Every digit was proved, with no guess.

# Beside the hardest steps of a solution.
hardest = Hardest
to-hardest = Go to the next hardest step

# Above the list of a position's steps. "Forcing" is forcing chains and nets, which are not listed.
# Variables:
#   $count (Number)
#   $is-solved (Boolean)
available =
    { $is-solved ->
        [yes] Solved.
       *[no] { $count ->
                [0] Only a forcing chain or net leads on. A hint will show one.
               *[other] Steps in this position: { $count }.
            }
    }

# Variables:
#   $number (Number)
#   $count (Number)
step = Step { $number } of { $count }
