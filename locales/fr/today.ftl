todays-puzzle = Grille du jour
todays-killer = Killer du jour

unsolved =
    { $days ->
        [0] Lancez votre série
        [one] Série{ -nbsp }: { $days } jour · continuez
       *[other] Série{ -nbsp }: { $days } jours · continuez
    }

solved =
    { $days ->
        [one] Série{ -nbsp }: { $days } jour · fait aujourd’hui
       *[other] Série{ -nbsp }: { $days } jours · fait aujourd’hui
    }

safe =
    { $days ->
        [one] Série{ -nbsp }: { $days } jour
       *[other] Série{ -nbsp }: { $days } jours
    }

at-risk =
    { $days ->
        [0] Finissez celle d’hier pour lancer une série
        [one] Série{ -nbsp }: { $days } jour · la grille d’hier peut la sauver
       *[other] Série{ -nbsp }: { $days } jours · la grille d’hier peut la sauver
    }
