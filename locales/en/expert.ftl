### The expert tools: their settings, the check of a chain, and positions in links.

tools = Expert tools
tools-help = Corner marks, six colours, links between candidates and a bookmark.
in-middle = Centre marks in the middle
in-middle-help = Otherwise each has its own place, unless the cell has corner marks.
labels = Number the rows and columns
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
ruled-out = The crossed link fails: one of its ends already sees that digit.
unrelated = The crossed link fails: its ends do not rule each other out.
third-candidate = The crossed link fails: its cell has a third candidate.
third-place = The crossed link fails: its digit has a third place.
no-removal = Every link holds, but no candidate sees both of the chain’s strong ends.

# Variables:
#   $digits (List)
misled =
    The chain would remove { LIST($digits, separator: ", ") }, wrongly: it rests on a mistake in
    your digits or notes.

# Variables:
#   $digits (List)
removes = The chain holds, and removes { LIST($digits, separator: ", ") }.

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
