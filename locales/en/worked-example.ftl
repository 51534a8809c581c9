### A lesson's worked example, around the sentences of its step. A cell is shown as a letter.

## The titles of its stages

# The title of an example's first stage.
position = At a glance

# The same for a lesson's second example.
another-position = The other rule

# The title of each link of a chain or a net.
link = Link by link

# The title of an example's last stage.
payoff = What it opens up

look = Where to look
pattern = The pattern
proof = What follows

## How it starts

opening-of-single = Step through to see how it is found.

opening-with-all-notes = The red notes can go: step through to see why.

opening-with-fewer-notes =
    Simpler steps have already removed some notes. The red ones can go too: step through to see why.

## The single that it leads to

# Variables:
#   $cell (String)
#   $digit (Number)
naked-payoff =
    Now { $cell } has only one candidate left. Write { $digit } there, and you are on your way
    again.

# Variables:
#   $cell (String)
#   $digit (Number)
#   $house (Message) - from houses.ftl
hidden-payoff =
    Now { $cell } is the only place for { $digit } in { $house }. Write it there, and you are on
    your way again.
