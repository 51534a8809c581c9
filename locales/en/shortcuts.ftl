### The list of keyboard shortcuts.

title = Keyboard

# The heading of the keys that are not the expert tools’.
others = Everything else

introduction = You can play a whole game without the mouse. The keys work on any layout.

## Each has its keys and what they do. A bar parts alternatives, and is not shown.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Move

extend =
    .keys = Shift + ← ↑ ↓ →
    .action = Select several cells

next-empty =
    .keys = E | Shift + E
    .action = Next or previous empty cell

digit =
    .keys = 1–9
    .action = Enter a digit

note =
    .keys = Shift + 1–9
    .action = Add or remove a note

erase =
    .keys = Backspace | Delete | 0
    .action = Erase

note-mode =
    .keys = N
    .action = Note mode

all-notes =
    .keys = F
    .action = All notes

palette =
    .keys = P
    .action = Colour cells, with 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Undo

redo =
    .keys = Y | Ctrl/Cmd + Shift + Z
    .action = Redo

hint =
    .keys = H
    .action = Open a hint, or its next stage

proof =
    .keys = ← | →
    .action = Step through a long proof

confirm =
    .keys = Enter
    .action = Apply the hint, or enter the chosen digit

cancel =
    .keys = Esc
    .action = Close the hint, or clear the selection

read-out =
    .keys = R | C | B
    .action = Read out the row, column or box (screen readers)

menu =
    .keys = M
    .action = Menu

# Leave out “?” if your layout has it on Shift and a digit, which writes a note.
help =
    .keys = F1 | ?
    .action = This list

## The expert tools

next-mode =
    .keys = Space | Shift + Space
    .action = Next or previous mode

mode =
    .keys = X | N | V | L
    .action = Corner, Centre, Colour or Link

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Centre mark

corner-mark =
    .keys = Alt + 1–9
    .action = Corner mark

colour =
    .keys = Ctrl/Cmd + Shift + 1–6
    .action = Colour

colour-target =
    .keys = 7 | 8
    .action = In Colour: whole cells, or the note whose digit you press next

link =
    .keys = 1–9
    .action = In Link: begin or continue a chain

link-kind =
    .keys = Shift + L
    .action = Make the next link strong or weak

check-chain =
    .keys = K
    .action = Check the chain

pairs =
    .keys = G
    .action = Highlight cells with two candidates

bookmark =
    .keys = T | Shift + T
    .action = Set the bookmark, or return to it

## In place of others, with SudokuPad’s keys

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Digit, Corner, Centre, Colour or Link

sudokupad-corner-mark =
    .keys = Shift + 1–9
    .action = Corner mark

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Undo

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Redo

sudokupad-read-out =
    .keys = R | Shift + C | B
    .action = Read out the row, column or box (screen readers)
