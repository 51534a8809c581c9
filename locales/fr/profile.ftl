no-games-help =
    Terminez une partie{ -nbsp }: vous verrez ici les techniques qu’elle demandait et comment vous
    avez franchi ces étapes.

title = Vos techniques
needed = Parties qui l’exigeaient
unaided = Cap franchi sans aide
time = Temps habituel
less-help = Moins d’aide qu’avant
more-help = Plus d’aide qu’avant
faster = Plus vite qu’avant
slower = Moins vite qu’avant
steady = Pas d’évolution nette
no-trend = Trop peu de parties pour juger
what-next = À apprendre ensuite
next-in-line = C’est la suite de votre parcours.

nothing-to-suggest =
    Vous connaissez toutes les techniques qui ont des exercices, et aucune ne vous freine
    régulièrement.

basis =
    { $games ->
        [1] D’après votre dernière partie.
       *[other] D’après vos { $games } dernières parties.
    }

method =
    Une partie exige une technique quand celle-ci est l’étape la plus dure avant votre prochain
    chiffre. Vous l’avez franchie si un chiffre juste a suivi, ce qui ne prouve pas que vous l’avez
    utilisée. Le temps passé à écrire des notes n’est pas compté. Il faut { $games } parties pour
    dégager une tendance.

needed-hints =
    { $games ->
        [1] Vous avez pris un indice à cette étape dans la dernière partie qui l’exigeait.
       *[other] Vous avez pris un indice à cette étape dans { $times } des { $games } dernières
            parties qui l’exigeaient.
    }

missed =
    { $games ->
        [1] Vous avez placé un chiffre faux à cette étape dans la dernière partie qui l’exigeait.
       *[other] Vous avez placé un chiffre faux à cette étape dans { $times } des { $games }
            dernières parties qui l’exigeaient.
    }

was-slow =
    { $games ->
        [1] Elle vous a pris au moins { $length } dans la dernière partie qui l’exigeait.
       *[other] Elle vous a pris au moins { $length } dans { $times } des { $games } dernières
            parties qui l’exigeaient.
    }
