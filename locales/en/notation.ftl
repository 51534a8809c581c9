### The modes and links of the expert tools, as far as a screen reader names them during play. It
### downloads before the first board.

## What a digit’s key writes

digit-mode = Digit
corner-mode = Corner
centre-mode = Centre
colour-mode = Colour
link-mode = Link

## What a colour’s key colours

whole-cell = Cell
one-note = Note
which-note = Which note takes the colour?

# Variables:
#   $digit (Number)
note = { one-note } { $digit }

## Links between candidates

strong = Strong
weak = Weak

# Variables:
#   $digit (Number)
#   $place (Message) - a cell, as in “row 1, column 3”
digit-at = { $digit } ({ $place })

# Variables:
#   $one (Message) - a candidate
#   $other (Message)
strong-link = Strong link: { $one } and { $other }

# Variables:
#   $one (Message) - a candidate
#   $other (Message)
weak-link = Weak link: { $one } and { $other }
