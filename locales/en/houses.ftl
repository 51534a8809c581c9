### Rows, columns and boxes, as the coach's sentences name them.
###
### A sentence asks for the case or shape that it needs, as in FORM($house, "kind"). Each language
### defines its own forms.

# Variables:
#   $number (Number)
row =
    { $form ->
        [kind] row
       *[name] row { $number }
    }

# Variables:
#   $number (Number)
column =
    { $form ->
        [kind] column
       *[name] column { $number }
    }

# A box is named by its place, as few people know how boxes are numbered.
# Variables:
#   $number (Number) - from 1 to 9, in reading order
box =
    { $form ->
        [kind] box
       *[name] { $number ->
                [1] the top left box
                [2] the top middle box
                [3] the top right box
                [4] the middle left box
                [5] the centre box
                [6] the middle right box
                [7] the bottom left box
                [8] the bottom middle box
               *[9] the bottom right box
            }
    }

# Variables:
#   $numbers (List) - two to four
rows =
    { $form ->
        [kind] row
        [kinds] rows
       *[name] rows { LIST($numbers) }
    }

# Variables:
#   $numbers (List) - two to four
columns =
    { $form ->
        [kind] column
        [kinds] columns
       *[name] columns { LIST($numbers) }
    }
