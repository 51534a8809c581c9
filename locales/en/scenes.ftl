### How the coach's sentences are set beside a drawing, in which each cell that they name has a
### letter.

# A cell's letter, the first time that a screen reader says it.
# Variables:
#   $letter (String)
#   $place (Message) - its row and column
spoken-cell = { $letter } ({ $place })

# Not a text but a list, with spaces between its items: the words that must not end a line, such as
# short prepositions. Case matters.
no-break-after = { "" }

# The same for the signs that must not begin a line, such as a dash.
no-break-before = { "" }
