### What the player's games show, and what to learn next.

about = What your games show
no-games = Nothing to go on yet

no-games-help =
    Finish a game, and you will see here which techniques it needed and how you got past them.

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

# A technique's name follows.
next = Next:

next-in-line = It is the next technique that you have not learnt or needed in a recent game.
nothing-to-suggest = You have learnt or met every technique, and none keeps holding you up.

# This and the next are buttons, for two ways to work on a technique.
exercises = Exercises

puzzle = Puzzle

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
#   $length (Message) - as in 2 min 5 s
#   $times (Number)
#   $games (Number)
was-slow =
    { $games ->
        [1] It held you up for { $length } or more in the last game that had it.
       *[other] It held you up for { $length } or more in { $times } of the last { $games } games
            that had it.
    }
