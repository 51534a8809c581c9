### Steps by chains of strong and weak links. steps.ftl says how a step is told.
###
### A node of a chain is a list of one to three cells. It is true if one of them has the digit.

# A skyscraper, a two-string kite or an empty rectangle. Its nodes are $start, $near, $far and $end.
# Variables:
#   $digit (Number)
#   $first-house (Message)
#   $start (List)
#   $near (List)
#   $bridge (Message) - the house that $near and $far share
#   $second-house (Message)
#   $far (List)
#   $end (List)
#   $second-places (List) - $far and $end together
#   $ends (List) - $start and $end together
two-links =
    .look = Look at where { $digit } can go in { $first-house } and in { $second-house }.
    .pattern =
        In { $first-house }, the { $digit } can go only in { LIST($start, type: "disjunction") } or
        { LIST($near, type: "disjunction") }. In { $second-house }, it can go only in
        { LIST($second-places, type: "disjunction") }. { LIST($near) } { COUNT($near) ->
            [1] shares
           *[other] share
        } a { FORM($bridge, "kind") } with { LIST($far) }.
    .reasoning =
        If { LIST($start) } { COUNT($start) ->
            [1] is
           *[other] are
        } not { $digit }, then { LIST($near, type: "disjunction") } is { $digit }. Then
        { LIST($far) } { COUNT($far) ->
            [1] is
           *[other] are
        } not { $digit }, so { LIST($end, type: "disjunction") } is { $digit }. Either way,
        { LIST($ends, type: "disjunction") } is { $digit }.

# Variables:
#   $digit (Number) - the digit that is removed
#   $link (Number) - the other candidate of $first and $last
#   $pair (List) - those two digits, in order
#   $house (Message) - where $link has only the places $near and $far
#   $first (String) - a cell
#   $near (String)
#   $near-house (Message) - the house that $first and $near share
#   $last (String) - a cell
#   $far (String)
#   $far-house (Message) - the house that $last and $far share
w-wing =
    .look =
        Look for two cells that can only be { LIST($pair, type: "disjunction") }, and at where
        { $link } can go in { $house }.
    .pattern =
        Both { $first } and { $last } can only be { LIST($pair, type: "disjunction") }. In
        { $house }, the { $link } can go only in { $near } or { $far }. { $near } shares a
        { FORM($near-house, "kind") } with { $first }, and { $far } shares a
        { FORM($far-house, "kind") } with { $last }.
    .reasoning =
        If { $near } is { $link }, then { $first } is { $digit }. If { $far } is { $link }, then
        { $last } is { $digit }. Either way, { $first } or { $last } is { $digit }.

## Long chains

# The links come after its pattern, and then one of the next four messages.
# Variables:
#   $house (Message) - where it starts
#   $start (List) - its first node
#   $digit (Number) - that node's digit
#   $is-one-digit (Boolean) - whether every node has that digit
chain =
    .look =
        { $is-one-digit ->
            [yes] Follow the rows, columns and boxes where { $digit } has few places. Start with
                { $house }.
           *[no] Look for a chain of either-or choices. It starts with the { $digit } in { $house }.
        }
    .pattern =
        Either { LIST($start, type: "disjunction") } is { $digit }, or not. Follow the chain to see
        what happens if not.

# The chain ends on its own first node.
# Variables:
#   $start (List)
#   $digit (Number)
ends-at-start =
    Supposing that { LIST($start) } { COUNT($start) ->
        [1] is
       *[other] are
    } not { $digit } has led to the opposite. So { LIST($start, type: "disjunction") } is
    { $digit }.

# Variables:
#   $start (List)
#   $digit (Number)
#   $end (List)
#   $end-digit (Number)
#   $proved (List) - a loop-proves for each link that removes something
ends-in-loop =
    If { LIST($start) } { COUNT($start) ->
        [1] is
       *[other] are
    } not { $digit }, then { LIST($end, type: "disjunction") } is { $end-digit }, which rules out
    the start again. The chain is a loop, and works from any of its links. So all this is certain:
    { LIST($proved, separator: "; ") }.

# Variables:
#   $start (List)
#   $digit (Number)
#   $end (List)
#   $ends (List) - $start and $end together
ends-on-one-digit =
    So if { LIST($start) } { COUNT($start) ->
        [1] is
       *[other] are
    } not { $digit }, then { LIST($end, type: "disjunction") } is { $digit }. Either way,
    { LIST($ends, type: "disjunction") } is { $digit }.

# Variables:
#   $start (List)
#   $digit (Number)
#   $end (List)
#   $end-digit (Number)
ends-on-two-digits =
    So either { LIST($start, type: "disjunction") } is { $digit }, or
    { LIST($end, type: "disjunction") } is { $end-digit }.

# Either several cells and one digit, or one cell and two digits.
# Variables:
#   $cells (List)
#   $digits (List)
loop-proves = { LIST($cells, type: "disjunction") } is { LIST($digits, type: "disjunction") }

# After ends-on-two-digits: why one end loses the other's digit.
# Variables:
#   $cell (String) - one end
#   $own (Number) - its digit
#   $other (List) - the other end
#   $digit (Number) - its digit
#   $house (Message) - the house that they share
clash =
    If { LIST($other, type: "disjunction") } is { $digit }, then { $cell } in the same
    { FORM($house, "kind") } cannot be. If { $cell } is { $own }, it is not { $digit } either.

# What the marks on the board mean.
legend = Blue circles are digits that would go in, amber squares those that would not.

## A link is two sentences: why a node is false, and which node is then true

# Variables:
#   $cells (List)
#   $digit (Number)
suppose-not =
    { COUNT($cells) ->
        [1] Suppose that { LIST($cells) } is not { $digit }.
       *[other] Suppose that { LIST($cells) } are not { $digit }.
    }

# Variables:
#   $before (List) - the node that is true
#   $digit (Number)
#   $cells (List) - the node that is then false
#   $house (Message)
weak-in-house =
    As { LIST($before, type: "disjunction") } is { $digit }, { LIST($cells) } in the same
    { FORM($house, "kind") } cannot be.

# Variables:
#   $before (List) - one cell
#   $digit (Number)
#   $other (Number)
weak-in-cell = As { LIST($before, type: "disjunction") } is { $digit }, it is not { $other }.

# Variables:
#   $house (Message)
#   $digit (Number)
#   $cells (List)
strong-in-house =
    That leaves only { LIST($cells, type: "disjunction") } for the { $digit } in { $house }.

# Variables:
#   $cell (String)
#   $digit (Number)
strong-in-cell = The only other candidate in { $cell } is { $digit }, so { $cell } is { $digit }.
