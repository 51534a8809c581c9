### The first game, which teaches a newcomer. Each card has a title, a point and a request. A cell
### is shown as a letter.

skip = Skip
start = Let’s try it
play-easy = Play an Easy game
rule-title = Sudoku has one rule
rule = Every row, column and box holds the digits 1 to 9, once each.
row-title = Start with a row

# "This one" is the row that is lit.
row-point = This one has every digit but one.

column-title = Right! Now a column
column-point = The small number on a key counts how many of that digit are left.
box-title = Good! Now a box
notes-title = Nice! Now for notes
hint-title = Stuck? Take a hint
hint = You never have to guess. A hint finds the next move and explains it.

# Above the reason that the hint gives.
hinted-title = Here is how

done-title = Now you can play!
done = Carry on like that, cell by cell, until the board is full. Ready for a puzzle of your own?
wrong-title = Not quite
guess-title = No need to guess

# The player pressed a digit with another cell selected.
elsewhere-title = The cell comes first

press-the-missing = Now press the missing digit.
press-the-other = Press the one that is left.
try-another = Try another digit.

# "Notes" is the button's name, and "them" the two digits that fit the cell.
notes-on = Press Notes to jot them down.

notes-off = Turn Notes off to enter a digit.
press-hint = Press Hint.

# Variables:
#   $cell (String)
select = Select cell { $cell }.

# Variables:
#   $cell (String)
now-selected = We need cell { $cell }, so it is selected for you.

# Variables:
#   $digits (List) - the notes that are still to be written
press = Now press { LIST($digits) }.

# Variables:
#   $digit (Number) - the digit that the hint has proved
enter = Press { $digit } to enter it.

# "It" is a box.
# Variables:
#   $missing (List) - two digits
#   $barred (String) - one of them
#   $cell (String)
two-missing = It needs { LIST($missing) }, but { $barred } is already in the same row as { $cell }.

# Variables:
#   $digits (List)
#   $cell (String)
two-fit = For now, both { LIST($digits) } could go in { $cell }.

# Variables:
#   $digit (Number)
#   $house (Message) - from houses.ftl
only-missing = This { FORM($house, "kind") } has every digit except { $digit }.

# Variables:
#   $digit (Number)
#   $blockers (List) - the cells that hold it
#   $cell (String)
only-place =
    The { $digit }s in { LIST($blockers) } leave just one place for { $digit } in this box:
    { $cell }.

# Variables:
#   $digit (Number)
#   $house (Message) - from houses.ftl
#   $twin (String) - the cell that has it
repeat =
    This { FORM($house, "kind") } already has { $digit ->
        [8] an { $digit }
       *[other] a { $digit }
    }, in { $twin }.

# What a screen reader says for a card that asks for a digit.
# Variables:
#   $card (String) - its sentences
#   $house (Message) - the lit house, read cell by cell
card-with-house = { $card } { $house }.
