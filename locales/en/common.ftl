### What several screens share. It downloads before the first board.

# The name of the app.
nonet = Nonet

# Whole sentences, one after another.
# Variables:
#   $sentences (List)
sentences = { LIST($sentences, separator: " ") }

# What a screen reader says of a text that has a heading.
# Variables:
#   $title (String) - the heading, with no full stop
#   $text (String) - whole sentences
titled = { $title }. { $text }

# The same, for a heading that ends in an exclamation mark.
# Variables:
#   $title (String)
#   $text (String)
exclaimed = { $title } { $text }

# A heading, and what it is about.
# Variables:
#   $label (String) - as in “Right”
#   $name (Message) - as in “X-wing”
labelled = { $label }: { $name }

# An item of a numbered list.
# Variables:
#   $number (Number)
#   $item (Message)
numbered = { $number }. { $item }

# Variables:
#   $part (Number)
#   $whole (Number)
out-of = { $part } of { $whole }

# Where a cell is, inside a sentence.
# Variables:
#   $row (Number)
#   $column (Number)
row-and-column = row { $row }, column { $column }

# A length of time, which must not look like a reading of the clock.
# Variables:
#   $minutes (Number)
#   $seconds (Number)
minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ "\u00A0" }s
       *[other]
            { $seconds ->
                [0] { $minutes }{ "\u00A0" }min
               *[other] { $minutes }{ "\u00A0" }min { $seconds }{ "\u00A0" }s
            }
    }
