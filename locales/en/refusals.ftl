### Why a text, a file, a link or a grid does not open, and what to do about it.

# Variables:
#   $cause (Message) - one of the messages below
of-link = This link does not open a puzzle. { $cause }

# Variables:
#   $line (Number) - a line of the text, not a row of the puzzle
#   $cause (Message)
on-line = Line { $line }. { $cause }

empty = This is empty, so there is nothing to open.
no-puzzle = No puzzle found. Nonet reads 81 cells in one line or nine rows, a code or a link.
not-text =
    This file is not text. Save the puzzle as text or CSV in UTF-8, or type its digits on the board.
too-large = This is larger than 5 MB, which is too much to open at once.
line-too-long = The line is longer than 64 KB, the limit for one puzzle.
unclear-edges = It is unclear where the grid begins and ends. Mark its empty cells with 0.
unknown-layout =
    Nonet does not know how this file lays out its puzzle. Bring the givens alone, as 81 cells or
    nine rows.
unsupported-link =
    This link does not contain the puzzle’s digits. Open it and copy the digits, or type them on the
    board.
damaged-link = The link is damaged or cut short. Copy it again.
unpacks-too-large = The link unpacks to more than 64 KB, the limit for one puzzle.
damaged-code = The puzzle code is damaged: a character is wrong, missing or extra.
newer-code = The puzzle code is from a newer version of Nonet. Update the app to open it.
no-solution = The puzzle has no solution. Check that its digits were copied correctly.
solved = This grid is already solved: it has no empty cell.

# Variables:
#   $size (Number)
other-size = This puzzle is { $size }×{ $size }. Nonet plays only 9×9.

# Variables:
#   $count (Number)
cell-count = A puzzle has 81 cells, and this has { $count }.

# Variables:
#   $count (Number)
row-count = A puzzle has 9 rows, and this has { $count }.

# Variables:
#   $row (Number)
#   $cells (Number)
row-length =
    { $cells ->
        [one] Row { $row } has { $cells } cell instead of 9.
       *[other] Row { $row } has { $cells } cells instead of 9.
    }

# Variables:
#   $character (String)
#   $place (Message) - a cell, as in “row 1, column 3”
foreign-character = “{ $character }” is neither a digit nor a blank ({ $place }).

# Variables:
#   $place (Message) - a cell, as in “row 1, column 3”
pencil-marks = A cell has several digits ({ $place }). Copy only the givens.

# Variables:
#   $digit (Number)
#   $row (Number)
#   $first (Number)
#   $second (Number)
repeat-in-row = The digit { $digit } repeats in row { $row }, in columns { $first } and { $second }.

# Variables:
#   $digit (Number)
#   $column (Number)
#   $first (Number)
#   $second (Number)
repeat-in-column =
    The digit { $digit } repeats in column { $column }, in rows { $first } and { $second }.

# Variables:
#   $digit (Number)
#   $number (Number)
#   $first (Message) - a cell, as in “row 1, column 3”
#   $second (Message)
repeat-in-box = The digit { $digit } repeats in box { $number }, at { $first } and at { $second }.

# Variables:
#   $count (Number)
too-few-givens = Too few givens: { $count }. A puzzle needs at least 17.

# Variables:
#   $place (Message) - a cell, as in “row 1, column 3”
multiple-solutions =
    The puzzle has more than one solution: they differ at { $place }. A given may be missing.

## Variants of Sudoku

# Variables:
#   $name (Message) - one of the messages below
variant = This is a variant ({ $name }). Nonet plays only classic Sudoku.

diagonal = diagonal
killer = killer
jigsaw = jigsaw
windoku = windoku
thermo = thermo
anti-knight = anti-knight
samurai = samurai
kenken = KenKen
str8ts = Str8ts
extra-rules = extra rules
