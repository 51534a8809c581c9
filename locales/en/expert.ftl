### The expert tools: their settings, the check of a chain, and positions in links.

tools = Expert tools
tools-help = Corner marks, six colours, links between candidates and a bookmark.

# An offer over the pad, with room for about fifty letters, and its button.
offer = Expert tools: corner marks, colours and chains.
turn-on = Turn on
in-middle = Centre marks in the middle
in-middle-help = Otherwise each has its own place, unless the cell has corner marks.
labels = Coordinates
labels-help = Number the rows and columns, and name cells as r5c9 in hints.
sudokupad = SudokuPad’s keys
sudokupad-help = Z, X, C and V choose the mode, and Shift writes a corner mark.
pairs = Highlight cells with two candidates
pairs-on = Cells with two candidates highlighted
pairs-off = Highlight cleared

# Stripes and dots, for players who cannot tell the colours apart.
patterns = Patterns on colours

patterns-help = High contrast always has them.
mode = Input mode
next-link = The kind of the next link
links = Links
check-chain = Check chain
clear-links = Clear links

# A bookmark is a position to which the player can return.
set-bookmark = Set bookmark

to-bookmark = To bookmark

## What the check of a chain finds. A candidate sees another if they cannot both be true.

no-links = Draw a chain first: in Link mode, choose a cell and press its candidate.
# Variables:
#   $digit (Number)
#   $place (Message) - its row and column
ruled-out = The link from { $digit } in { $place } fails: that cell already sees this digit.
# Variables:
#   $one (Message) - a digit and its place
#   $other (Message)
unrelated = The link from { $one } to { $other } fails: neither rules out the other.
# Variables:
#   $one (Number)
#   $other (Number)
#   $place (Message) - its row and column
third-candidate =
    The strong link of { $one } and { $other } in { $place } fails: that cell has a third note.
# Variables:
#   $digit (Number)
#   $house (Message) - from houses.ftl
third-place = The strong link of { $digit }s in { $house } fails: the digit has a third place there.
no-removal = Every link holds, but no candidate sees both of the chain’s strong ends.

# Variables:
#   $digits (List)
misled =
    The chain would wrongly rule out the digit { LIST($digits, separator: ", ") }: your digits or
    notes have a mistake.

# Variables:
#   $digits (List)
removes =
    { COUNT($digits) ->
        [1] The chain holds, and rules out the digit { LIST($digits) } where it is red.
       *[other] The chain holds, and rules out the digits { LIST($digits) } where they are red.
    }

# One of those, for a screen reader.
# Variables:
#   $verdict (Message)
#   $places (List) - the link or the candidates that the drawing shows
spoken-verdict = { $verdict } { LIST($places, separator: "; ") }

# Removes the candidates that the chain rules out.
apply = Remove

## Positions: a puzzle with the player’s digits and marks

position = Copy this position
position-link = Link with my marks
givens = Givens
digits = Current digits
pencil-marks = Pencil marks
position-help = For a friend, a forum or another solver.
replace-title = Open this position?
replace-warning =
    You have already begun this puzzle. The new position will take the place of yours, and Undo
    brings yours back.
replace = Replace
not-opened = Position not opened
damaged =
    The position in this link is damaged: it was cut short, or a character is wrong. Ask for the
    link again.
newer = The position in this link is from a newer version of Nonet. Update the app to open it.
puzzle-alone = Play the puzzle without it
