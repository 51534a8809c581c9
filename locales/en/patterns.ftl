### Steps by finned fish, almost locked sets and uniqueness. steps.ftl says how a step is told.

# Variables:
#   $digit (Number)
#   $base (Message) - the rows or columns in which it has only these places
#   $cover (Message) - the crossing lines that all but the fin lie in
#   $fin (List) - one or more cells
#   $house (Message) - the fin's box
#   $losers (List) - the cells that lose the digit
finned-fish =
    .look = Look at where { $digit } can go in { $base }.
    .pattern =
        In { $base }, every place for { $digit } lies in { $cover }, except the “fin”:
        { LIST($fin) }.
    .reasoning =
        If the fin, { LIST($fin) }, has no { $digit }, then { $base } put one in each of { $cover },
        and no other cell of those { FORM($cover, "kinds") } can have it. If the fin has it, no
        other cell of { $house } can. { COUNT($losers) ->
            [1] { LIST($losers) } is ruled out both ways.
           *[other] { LIST($losers) } are ruled out both ways.
        }

## Almost locked sets

# Variables:
#   $houses (List) - the one or two houses of the groups
#   $first (Message) - a group
#   $second (Message) - a group
#   $links (List) - one or two digits that cannot be in both
#   $clashes (List) - a group-clash for each of those
#   $certain (List) - a group-holds for each digit that is removed
almost-locked =
    .look =
        In { LIST($houses) }, look for two groups of cells that each have one more possible digit
        than cells.
    .pattern =
        One group is { $first }. The other is { $second }. Each has one digit more than it has
        cells, so it leaves out exactly one.
    .reasoning =
        The groups cannot both have { LIST($links, type: "disjunction") }:
        { LIST($clashes, separator: "; ") }. { COUNT($links) ->
            [1] So one group leaves out { LIST($links) }, and uses all its other digits.
           *[other] So each group leaves out one of { LIST($links) }, and uses all its other digits.
        } Either way, { LIST($certain, separator: "; ") }. A cell that sees all of a digit’s places
        here cannot have it.

# Variables:
#   $cells (List)
#   $house (Message)
#   $digits (List) - all their candidates
group =
    { COUNT($cells) ->
        [1] just { LIST($cells) }, which can only be { LIST($digits, type: "disjunction") }
       *[other] { LIST($cells) } in { $house }, which can only be
            { LIST($digits, type: "disjunction") }
    }

# Variables:
#   $digit (Number)
#   $one (List) - its places in one group
#   $other (List) - its places in the other
group-clash =
    { $digit ->
        [8] an { $digit } in { LIST($one, type: "disjunction") } would rule out an { $digit }
            in { LIST($other) }
       *[other] a { $digit } in { LIST($one, type: "disjunction") } would rule out a { $digit } in
            { LIST($other) }
    }

# Variables:
#   $digit (Number)
#   $cells (List) - one of them has it
group-holds = { LIST($cells, type: "disjunction") } is { $digit }

## Uniqueness

# One of the next four messages ends its reasoning. The "roof" is the corners with other candidates.
# Variables:
#   $digits (List) - two
#   $boxes (List) - two
#   $cells (List) - the four corners
#   $floor (List) - the two or three that have no other candidate
rectangle =
    .look =
        In { LIST($boxes) }, look for a rectangle of cells that could be
        { LIST($digits, type: "disjunction") }.
    .pattern =
        The cells { LIST($cells) } make a rectangle in two rows, two columns and two boxes.
        { LIST($floor) } can only be { LIST($digits, type: "disjunction") }.
    .reasoning =
        If all four corners held { LIST($digits) }, you could swap those digits and get a second
        solution.

# Variables:
#   $cell (String) - the roof
rectangle-one-corner = The puzzle has only one, so { $cell } must be some other digit.

# Variables:
#   $roof (List) - two cells
#   $extra (Number)
rectangle-one-extra =
    The puzzle has only one, so { LIST($roof, type: "disjunction") } must be { $extra }, their only
    other candidate. A cell that sees both cannot be { $extra }.

# Its .pattern follows the rectangle's.
# Variables:
#   $roof (List) - two cells
#   $extras (List) - their other candidates
#   $house (Message)
#   $partners (List) - cells of the house that make a naked subset with those
#   $theirs (List) - the partners' candidates
#   $digits (List) - $extras and $theirs together
rectangle-subset =
    .pattern =
        In { $house }, { LIST($partners) } can only be { LIST($theirs, type: "disjunction") }.
    .reasoning =
        The puzzle has only one, so { LIST($roof, type: "disjunction") } must be
        { LIST($extras, type: "disjunction") }. Together with { LIST($partners) }, that uses up
        { LIST($digits) } in { $house }.

# Variables:
#   $roof (List) - two cells
#   $house (Message)
#   $digit (Number) - the rectangle's digit that has no other place in the house
#   $other (List) - the rectangle's one other digit
rectangle-confined =
    The puzzle has only one, so { LIST($roof, type: "disjunction") } must be some other digit. One
    of them is { $digit }, which has no other place in { $house }. That leaves no room in them for
    { LIST($other) }.

# BUG+1.
# Variables:
#   $house (Message) - the cell's box
#   $cell (String)
#   $options (List) - its three candidates
#   $digit (Number) - the true one
bug =
    .look = Every empty cell has two possible digits, except one. Find it in { $house }.
    .pattern =
        Only { $cell } has three candidates: { LIST($options) }. The { $digit } has three places in
        its row, column and box. Apart from that, every missing digit has exactly two places in each
        row, column and box.
    .reasoning =
        If { $cell } were not { $digit }, all the choices would come in twos. You could then switch
        every empty cell to its other digit, and get a second solution. The puzzle has only one, so
        { $cell } is { $digit }.
