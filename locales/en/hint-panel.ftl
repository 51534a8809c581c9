### The frame around a hint, and what a check finds.

lesson = Lesson
close = Close the hint
searching = Looking for the simplest step… Any move stops the search.

# A link is one step of a chain of reasoning.
previous-link = Previous link

next-link = Next link

# Skips the rest of a chain.
conclusion = Result

reveal = Reveal a cell

# Leads from a hint’s first stage to its second.
show = Show

# Leads from the second to the last.
explain = Explain

# Where the player is in a chain.
# Variables:
#   $place (Number) - 0 before the first link
#   $count (Number)
link =
    { $place ->
        [0]
            { $count ->
                [one] { $count } link
               *[other] { $count } links
            }
       *[other] Link { $place } of { $count }
    }

# The button that goes back to before a mistake.
# Variables:
#   $moves (Number)
rewind =
    { $moves ->
        [one] Go back { $moves } move
       *[other] Go back { $moves } moves
    }

## What a check finds

nothing-to-check = Nothing to check yet.
all-right = Every digit so far is right.

# Variables:
#   $count (Number)
wrong-digits =
    { $count ->
        [1] One of your digits is wrong.
       *[other] { $count } of your digits are wrong.
    }
