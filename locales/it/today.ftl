todays-puzzle = Sudoku di oggi
todays-killer = Killer di oggi

unsolved =
    { $days ->
        [0] Risolvilo e inizia una serie
        [one] Serie di { $days } giorno · continuala
       *[other] Serie di { $days } giorni · continuala
    }

solved =
    { $days ->
        [one] Serie di { $days } giorno · oggi risolto
       *[other] Serie di { $days } giorni · oggi risolto
    }

safe =
    { $days ->
        [one] Serie di { $days } giorno
       *[other] Serie di { $days } giorni
    }

at-risk =
    { $days ->
        [0] Finisci quello di ieri e inizia una serie
        [one] Serie di { $days } giorno · salvala con quello di ieri
       *[other] Serie di { $days } giorni · salvala con quello di ieri
    }
