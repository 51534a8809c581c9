how-to-play = Règles et commandes
small-patterns = Petits motifs
large-patterns = Grands motifs
chains = Chaînes
forcing = En dernier recours
killers = Sudoku Killer
jigsaws = Sudoku irrégulier
idea = Le principe
spotting = Comment le repérer
example = Exemple commenté
previous-step = Étape précédente
next-step = Étape suivante
practise = S’exercer
lesson = Leçon
next-lesson = Leçon suivante
placement-about = Deux minutes
i-know = Je connais
puzzle = Jouer une grille qui l’exige

known =
    { $count ->
        [one] { $count } technique acquise sur { $total }
       *[other] { $count } techniques acquises sur { $total }
    }

claimed = Technique connue
learnt = Acquis en exercices

played =
    { $games ->
        [one] Cap franchi dans { $games } partie
       *[other] Cap franchi dans { $games } parties
    }
