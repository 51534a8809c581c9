### The headings and controls of the Learn and Lesson pages.

introduction =
    Take the lessons in order. Those up to Insane solve every puzzle that Nonet makes, and the rest
    solve any Sudoku at all.

how-to-play = Rules and controls

# This and the next four head the families of techniques beyond Insane.
one-digit = Further: one digit

wings-and-sets = Further: wings and sets
uniqueness = Further: only one solution
chains = Further: chains
forcing = When all else fails
idea = The idea
spotting = How to spot it
example = Worked example
previous-step = Previous step
next-step = Next step

# A button, and so a verb.
practise = Practise

lesson = Lesson
next-lesson = Next lesson
