### Reading a photo or a screenshot, on the Import page.

photo = Photo

# In place of the name of a file.
pasted = Pasted picture

reading = Reading…
straightened = The grid in the picture, straightened
whole = The whole picture

# Confirms a doubtful digit.
correct = It’s right

next-doubt = Next

# Turns a given into a digit that the player wrote.
make-mine = Make it mine

make-given = Make it a given

# The board shows givens in the colour of text, and the player's digits in the accent colour.
has-entries = Your own digits should all be in colour.

# Lets the player show where the grid is.
adjust = Corners

drag-corners = Drag the four circles onto the corners of the grid.
drag-to-another = If the picture has another puzzle, drag the four circles onto its corners.
read = Read

# Variables:
#   $doubts (Number) - cells that may have been misread
summary =
    { $doubts ->
        [0] No doubtful cells.
        [one] Check { $doubts } cell marked{ "\u00A0" }“?”.
       *[other] Check { $doubts } cells marked{ "\u00A0" }“?”.
    }

# One of the four circles, for screen readers.
# Variables:
#   $number (Number)
corner = Corner { $number }. The arrow keys move it.

## The questions about doubtful cells, which come before the game

questions = Check a cell

# Opens them when the reading is no puzzle yet.
mend = Check the cells

# Variables:
#   $number (Number) - the question that is being asked
#   $total (Number)
count = { $number } of { $total }

# Variables:
#   $digit (Number)
is-it =
    { $digit ->
        [8] Is this an { $digit }?
       *[other] Is this a { $digit }?
    }

is-it-empty = Is this cell empty?
are-these-notes = Are these only notes?

# Variables:
#   $notes (List)
are-the-notes =
    { COUNT($notes) ->
        [1] Is the only note { LIST($notes) }?
       *[other] Are the notes { LIST($notes) }?
    }

yes = Yes

# Above the keys for the digits.
otherwise = If not, what is in the cell?

choose-notes = Choose the notes, and then press Yes.

# For screen readers, before the next three.
whose = What the cell holds

given = A given
mine = My digit
notes = Notes

## The rules that a picture shows

regions-seen = The picture shows jigsaw regions. Check that the board has the same.
diagonals = Diagonals
diagonals-seen = The picture shows them. Turn them off if they are only a decoration.
diagonals-unseen = None were seen. Turn them on if the puzzle has that rule.

## Why a picture gives no reading

too-many-bytes = This picture is larger than 100 MB.
too-many-pixels = This picture has more than 250 megapixels.
undecodable = The browser cannot open this picture. Try a JPEG, PNG or WebP file.
no-grid = No whole grid was found in this picture.
no-digits = No digits could be read in this grid.

# Variables:
#   $side (Number)
other-size = This grid is { $side }×{ $side }. Nonet reads 9×9, 6×6 and 4×4.

# Variables:
#   $megabytes (Number)
too-much-memory = Opening this picture would take about { $megabytes } MB of memory, and the limit is 500 MB. Crop it, or take a screenshot of it.

cages = This is a Killer Sudoku, and its cages cannot be read from a picture. Paste its link or its text instead.
regions = This is a jigsaw Sudoku, but its regions could not be made out. Take a sharper picture from straight above, or paste its link.
