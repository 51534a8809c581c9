todays-puzzle = Sudoku de hoy
todays-killer = Killer de hoy

unsolved =
    { $days ->
        [0] Resuélvelo e inicia una racha
        [one] Racha de { $days } día · sigue así
       *[other] Racha de { $days } días · sigue así
    }

solved =
    { $days ->
        [one] Racha de { $days } día · resuelto hoy
       *[other] Racha de { $days } días · resuelto hoy
    }

safe =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }

at-risk =
    { $days ->
        [0] Termina el de ayer e inicia una racha
        [one] Racha de { $days } día · sálvala con el de ayer
       *[other] Racha de { $days } días · sálvala con el de ayer
    }
