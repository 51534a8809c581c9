today = Aujourd’hui
to-today = Revenir à aujourd’hui
previous-month = Mois précédent
next-month = Mois suivant
day-name = { LIST($parts, separator: ". ") }
solved-levels = Résolu{ -nbsp }: { LIST($levels, separator: ", ") }
begun-levels = Commencé{ -nbsp }: { LIST($levels, separator: ", ") }
in-streak = Dans une série
not-begun = À jouer
lost = Vies épuisées
solved = Résolu
progress = { $filled } sur { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Résolu · { $time }
solved-in = Résolu en { $time }
continue-replay = Reprendre le nouvel essai
replay-rule = Rejouer ne changera pas ce résultat.

streak-rule =
    Résolvez chaque jour l’une des six grilles pour prolonger votre série. Commencez-la avant minuit
    et vous pourrez la finir plus tard. Tout le monde a les mêmes grilles, et celles des jours
    passés restent jouables.

days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

on-hold = En suspens

rescue =
    { $days ->
        [0] La grille d’hier peut encore lancer votre série.
        [one] Vous pouvez encore sauver votre série de { $days } jour.
       *[other] Vous pouvez encore sauver votre série de { $days } jours.
    }

finish-yesterdays = Finir la grille d’hier

result =
    { $days ->
        [0] { $date } · Pas encore de série
        [one] { $date } · Série{ -nbsp }: { $days } jour
       *[other] { $date } · Série{ -nbsp }: { $days } jours
    }

replay-result = { $date } · Rejoué, ne compte pas
