### The questions that find which techniques a player already knows.

which-digit = Which of these digits is certain?
which-note = Which note does this pattern remove?
do-not-guess = If you are not sure, say so: a lucky guess would start you too far on.
do-not-know = I don’t know

# Variables:
#   $digit (Number)
#   $cell (String) - its letter, or its coordinates
option = { $digit } in { $cell }
found = Your path is set
from-the-start = No technique was counted as known. Each lesson takes about a minute.

# Variables:
#   $count (Number)
#   $last (Message) - a technique’s name
known =
    { $count ->
        [1] You know the first technique: { $last }.
       *[other] The first { $count } techniques now count as known. The last of them: { $last }.
    } You can change that in any lesson.
to-the-path = See what comes next
