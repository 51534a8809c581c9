### The results of a game.

results = Results
solved = Solved
lost = Out of lives
new-record = New record

# Folds and unfolds the results.
details = Details

# The name of a technique follows.
hardest-step = Hardest step:

how-it-went = See how the game went
quick-ending-offer = Fill in the last easy cells with one tap
code = Puzzle code
copy-code = Copy the code
copied = Copied
not-copied = Could not copy. Select the text instead.
new-game = New game
to-the-calendar = Calendar
play-again = Try again

# Variables:
#   $outcome (Message) - “Solved”, “Out of lives” or “New record”
#   $time (String) - a reading of the clock, as in 4:05
headline = { $outcome }, { $time }

# The button that starts another game.
# Variables:
#   $level (Message) - a level, from play.ftl
another =
    { $level ->
        [easy] Another Easy
        [medium] Another Medium
        [hard] Another Hard
       *[insane] Another Insane
    }

## How the time compares with the player’s average

# Variables:
#   $gap (String) - a reading of the clock, as in 4:05
faster = { $gap } under your average

average = Just your average

# Variables:
#   $gap (String) - a reading of the clock, as in 4:05
slower = { $gap } over your average

## The line of counts

# Variables:
#   $counts (List) - the mistakes, then any of the other two
count-line = { LIST($counts, separator: " · ") }

# Variables:
#   $count (Number)
mistakes =
    { $count ->
        [0] No mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }

# Variables:
#   $count (Number)
hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }

# Variables:
#   $time (String) - a reading of the clock, as in 4:05
best-time = Best time{ "\u00A0" }{ $time }
