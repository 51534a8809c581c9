### What practice says about an answer: a title, and then why. A cell is shown as a letter.

correct = Correct
nothing-marked = Nothing is marked
nearly-there = Nearly there
another-technique = Another technique
not-proved = Not proved
incorrect = Incorrect

# The title of a right step that is not the one that the player’s own game called for.
still-stuck = Right, but not enough

## How to answer, for a player who has not

enter-a-digit = Select an empty cell, and then the digit that goes there.
strike-a-note = Select a cell, and then the digit to strike out of its notes.

## What is wrong

# Variables:
#   $missing (Number)
incomplete =
    { $missing ->
        [one] Right so far, but the same pattern removes { $missing } more note.
       *[other] Right so far, but the same pattern removes { $missing } more notes.
    }

# Variables:
#   $cell (String)
#   $digit (Number)
#   $house (Message) - from houses.ftl
repeats =
    { $cell } cannot be { $digit }: there is already { $digit ->
        [8] an { $digit }
       *[other] a { $digit }
    } in { $house }.

# Variables:
#   $cell (String)
#   $digit (Number)
not-a-candidate = There is no note { $digit } in { $cell }.

# Variables:
#   $cell (String)
#   $digit (Number)
removes-the-solution =
    { $digit } is the answer in { $cell }, so no technique can remove it. Strike out the notes that
    the pattern rules out, not the ones that form it.

# A digit was placed without proof. One of the next two messages follows.
# Variables:
#   $cell (String)
#   $digit (Number)
#   $is-true (Boolean)
guess =
    { $is-true ->
        [yes] { $cell } does turn out to be { $digit }, but for now that is a guess.
       *[no] { $cell } is not { $digit }.
    }

# Variables:
#   $digit (Number)
not-the-only-place = The { $digit } still has other places in its row, its column and its box.

# Variables:
#   $others (List) - digits
not-the-only-candidate = The cell could still be { LIST($others, type: "disjunction") }.

# Variables:
#   $cell (String)
#   $digit (Number)
#   $is-placed (Boolean) - whether the digit goes there, and is not removed
#   $other (Message) - the technique that proves it
#   $taught (Message) - the exercise's technique
other-technique =
    { $is-placed ->
        [yes] True, { $cell } is { $digit }, but the technique that shows it is “{ $other }”.
       *[no] True, { $cell } is not { $digit }, but the technique that shows it is “{ $other }”.
    } Look for “{ $taught }” instead.

# Variables:
#   $cell (String)
#   $digit (Number)
unproved =
    { $cell } is not { $digit }, true, but this technique does not prove it. Remove that mark and
    check the pattern again.

# The same, where any technique would do.
# Variables:
#   $cell (String)
#   $digit (Number)
unproved-by-any =
    { $cell } is not { $digit }, true, but no simple step proves it. Remove that mark and look
    again.

# Variables:
#   $technique (Message) - its name
leads-nowhere =
    That step holds ({ $technique }), but no digit follows from it. Look for one that opens the
    position.

# After a guess in a Killer.
not-the-sum = No sum leaves exactly that for this cell.
