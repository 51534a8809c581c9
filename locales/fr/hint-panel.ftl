lesson = Leçon
close = Fermer l’indice
searching = Recherche de l’étape la plus simple… Jouer un coup l’interrompt.
previous-link = Maillon précédent
next-link = Maillon suivant
conclusion = Bilan
reveal = Révéler une case
show = Montrer
explain = Expliquer

link =
    { $place ->
        [0] { $count ->
                [one] { $count } maillon
               *[other] { $count } maillons
            }
       *[other] Maillon { $place }/{ $count }
    }

rewind =
    { $moves ->
        [one] Annuler { $moves }{ -nbsp }coup
       *[other] Annuler { $moves }{ -nbsp }coups
    }

nothing-to-check = Rien à vérifier pour l’instant.
all-right = Jusqu’ici, tout est juste.

wrong-digits =
    { $count ->
        [1] Un de vos chiffres est faux.
       *[other] { $count } de vos chiffres sont faux.
    }
