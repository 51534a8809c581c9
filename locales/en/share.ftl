### The Share dialog.

qr-code = QR code of the link
invitation = The link and the code open this puzzle from the start, without your moves.
send-link = Send the link
copy-link = Copy the link
send-result = Send the result
copy-result = Copy the result

## The line that tells a friend how a game went

# Variables:
#   $puzzle (Message)
#   $time (String) - a reading of the clock, as in 4:05
#   $mistakes (Message)
#   $hints (Message)
won = { $puzzle }: solved in { $time } with { $mistakes } and { $hints }.

# Variables:
#   $puzzle (Message)
#   $time (String) - a reading of the clock, as in 4:05
lost = { $puzzle }: out of lives after { $time }.

# Variables:
#   $level (Message) - a level, from play.ftl
puzzle = Nonet · { $level }

# Variables:
#   $date (Message) - a date, from dates.ftl
#   $level (Message) - a level, from play.ftl
daily-puzzle = Nonet · Daily, { $date } · { $level }

# Variables:
#   $count (Number)
mistakes =
    { $count ->
        [0] no mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }

# Variables:
#   $count (Number)
hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
