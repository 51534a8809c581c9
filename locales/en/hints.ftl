### What a hint says apart from a step's own sentences. A cell is shown as a letter.

## The button that applies a step

# Variables:
#   $digit (Number)
place = Place { $digit }

# Variables:
#   $digits (List) - one or two
remove =
    { COUNT($digits) ->
        [1] Remove note { LIST($digits) }
       *[other] Remove notes { LIST($digits) }
    }

# For three digits or more.
remove-many = Remove them

## Hints that are not steps. Each has a heading, three stages and a button

# Variables:
#   $entries (List) - wrong-entry messages
wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Wrong digit
           *[other] Wrong digits
        }
    .what =
        { COUNT($entries) ->
            [1] One of your digits is wrong. Try to fix it before going on.
           *[other] { COUNT($entries) } of your digits are wrong. Try to fix them before going on.
        }
    .where =
        { COUNT($entries) ->
            [1] The { LIST($entries) } is wrong.
           *[other] The { LIST($entries) } are wrong.
        }
    .remedy =
        Erase the { LIST($entries) }, or go back to before the mistake. Going back also removes your
        later moves, but you can undo it.
    .button = Erase

# Variables:
#   $cell (String)
#   $digit (Number)
wrong-entry = { $digit } in { $cell }

# Variables:
#   $cells (List) - the cells whose notes lack the true digit
lost-notes =
    .title = Missing note
    .what =
        { COUNT($cells) ->
            [1] The next step uses a cell whose notes are missing the right digit.
           *[other] The next step uses cells whose notes are missing the right digit.
        }
    .where = The right digit is missing from the notes in { LIST($cells) }.
    .remedy = Add every digit that can still go in { LIST($cells) }.
    .button = Add notes

# Variables:
#   $cell (String) - the cell to reveal
beyond =
    .title = Beyond the techniques
    .what =
        None of the techniques that Nonet teaches finds another digit here. You can have one cell
        revealed.
    .where = Knowing the digit in { $cell } would help most.
    .remedy =
        The digit in { $cell } will simply be copied from the solution. After that, try the
        techniques again.
    .button = Reveal the cell
