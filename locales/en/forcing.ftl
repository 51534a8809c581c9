### Steps by forcing chains and nets. steps.ftl says how a step is told. The inferences come between
### the pattern and the reasoning.

# A candidate leads to a contradiction.
# Variables:
#   $house (Message) - the cell's box
#   $cell (String)
#   $digit (Number)
#   $is-nested (Boolean) - whether there are suppositions within the supposition
refutation =
    .look = No simple pattern is left. Try { $digit } in { $house }, and see what follows.
    .pattern =
        Could { $cell } be { $digit }? { $is-nested ->
            [yes] Follow what that would force, one cell at a time. On the way, other digits have to
                be tried and ruled out.
           *[no] Follow what that would force, one cell at a time.
        }
    .reasoning = Putting { $digit } in { $cell } is bound to lead to a dead end.

# Every candidate of a cell leads to the same removals.
# Variables:
#   $house (Message) - the cell's box
#   $cell (String)
#   $digits (List)
#   $lost (List) - a lost-candidate for each removal
cases-of-cell =
    .look =
        No simple pattern is left. Try each digit of one cell in { $house }, and compare what
        follows.
    .pattern =
        The cell { $cell } must be { LIST($digits, type: "disjunction") }. Follow each case in turn:
        they all end the same way.
    .reasoning =
        The cell { $cell } must be { LIST($digits, type: "disjunction") }, and in every case
        { LIST($lost) }.

# Every place for a digit in a house leads to the same removals.
# Variables:
#   $house (Message)
#   $digit (Number)
#   $cells (List)
#   $lost (List) - a lost-candidate for each removal
cases-of-house =
    .look =
        No simple pattern is left. Try each place for { $digit } in { $house }, and compare what
        follows.
    .pattern =
        In { $house }, the { $digit } must go in { LIST($cells, type: "disjunction") }. Follow each
        case in turn: they all end the same way.
    .reasoning =
        In { $house }, the { $digit } must go in { LIST($cells, type: "disjunction") }, and in every
        case { LIST($lost) }.

# Variables:
#   $cell (String)
#   $digit (Number)
lost-candidate = { $cell } is not { $digit }

# What the marks on the board mean.
legend = Amber squares are digits that are supposed, blue circles those that follow.

## Inferences

# Variables:
#   $cell (String)
#   $digit (Number)
#   $is-inner (Boolean) - whether another supposition already holds
suppose =
    { $is-inner ->
        [yes] Now a side question: could { $cell } be { $digit } as well? Suppose that it is.
       *[no] Suppose that { $cell } is { $digit }.
    }

# Variables:
#   $number (Number)
#   $cell (String)
#   $digit (Number)
case = Case { $number }: suppose that { $cell } is { $digit }.

# Either "forced" or "dead-end" follows it.
# Variables:
#   $cell (String)
#   $blocked (List) - blocked-digits messages
cell-blocked = Now { $cell } cannot be { LIST($blocked, separator: ", nor ") }.

# Either "forced" or "dead-end" follows it.
# Variables:
#   $house (Message)
#   $digit (Number)
#   $blocked (List) - blocked-places messages
house-blocked = In { $house }, the { $digit } cannot go { LIST($blocked, separator: ", nor ") }.

# Variables:
#   $cell (String)
#   $digit (Number)
forced = That leaves one option: { $cell } is { $digit }.

# Variables:
#   $is-house (Boolean) - whether a digit has no place in a house, or else a cell has no digit
dead-end =
    { $is-house ->
        [yes] That leaves it no place at all: a dead end.
       *[no] That leaves it no digit at all: a dead end.
    }

# After the dead end of an inner supposition.
# Variables:
#   $cell (String)
#   $digit (Number)
take-back = So { $cell } is not { $digit }. Take it back, with all that followed from it.

# Variables:
#   $blocked (List) - blocked-candidates messages
end-of-case = In this case, { LIST($blocked, separator: "; ") }.

## What is ruled out, and why. A $reason is one of the three "because" messages

# Variables:
#   $digits (List)
#   $reason (Message)
blocked-digits =
    { $reason ->
        [because-dead-end] { LIST($digits, type: "disjunction") }, { $reason }
       *[other] { LIST($digits, type: "disjunction") } { $reason }
    }

# Variables:
#   $cells (List)
#   $reason (Message)
blocked-places =
    { $reason ->
        [because-dead-end] in { LIST($cells, type: "disjunction") }, { $reason }
       *[other] in { LIST($cells, type: "disjunction") } { $reason }
    }

# Variables:
#   $cells (List)
#   $digits (List)
#   $reason (Message)
blocked-candidates =
    { $reason ->
        [because-dead-end] { LIST($cells) } cannot be { LIST($digits, type: "disjunction") },
            { $reason }
       *[other] { LIST($cells) } cannot be { LIST($digits, type: "disjunction") } { $reason }
    }

# Variables:
#   $digit (Number)
because-filled = because that cell is { $digit }

# Variables:
#   $cell (String)
#   $digit (Number)
because-seen = because { $cell } is { $digit }

because-dead-end = as a dead end showed
