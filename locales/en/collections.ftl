### The player's collections: files of many puzzles, which Nonet keeps.

title = Collections

# A button of the results, which starts the next unsolved puzzle of the same collection.
next = Next puzzle

rename = Rename
rename-title = Rename this collection

# The field for it.
name = Name

delete = Delete
delete-title = Delete this collection?
delete-warning = The games that you have played from it stay.
deleted = Collection deleted.

# Variables:
#   $solved (Number)
#   $count (Number) - the puzzles in the collection
solved = { $solved } of { $count } solved
