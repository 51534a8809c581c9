### What the player's games show, and what to learn next.

no-games-help =
    Finish a game, and you will see here which techniques it needed and how you got past them.
title = Your techniques

# This and the next two label a technique's figures.
needed = Games that needed it

unaided = Got past unaided
time = Usual time

# This and the next five are a technique's trend.
less-help = Less help lately

more-help = More help lately
faster = Quicker lately
slower = Slower lately
steady = No clear change
no-trend = Too few games for a trend
what-next = What to learn next

next-in-line = It comes next on your path.
nothing-to-suggest = You know every technique that has exercises, and none keeps holding you up.

# Variables:
#   $games (Number)
basis =
    { $games ->
        [1] From your last game.
       *[other] From your last { $games } games.
    }

# Variables:
#   $games (Number)
method =
    A game needs a technique when that is the hardest step on the way to your next digit. You got
    past if a right digit followed, which does not prove that you used it. The time leaves out
    writing notes. A trend takes { $games } games.

## Why a technique is suggested. These stand under its name

# Variables:
#   $times (Number)
#   $games (Number)
needed-hints =
    { $games ->
        [1] You took a hint at this step in the last game that had it.
       *[other] You took a hint at this step in { $times } of the last { $games } games that had it.
    }

# Variables:
#   $times (Number)
#   $games (Number)
missed =
    { $games ->
        [1] You entered a wrong digit at this step in the last game that had it.
       *[other] You entered a wrong digit at this step in { $times } of the last { $games } games
            that had it.
    }

# Variables:
#   $length (Message) - as in 2 min 5 s
#   $times (Number)
#   $games (Number)
was-slow =
    { $games ->
        [1] It held you up for { $length } or more in the last game that had it.
       *[other] It held you up for { $length } or more in { $times } of the last { $games } games
            that had it.
    }
