todays-puzzle = Sudoku de hoje
todays-killer = Killer de hoje

unsolved =
    { $days ->
        [0] Inicie uma sequência
        [one] Sequência de { $days } dia · não pare
       *[other] Sequência de { $days } dias · não pare
    }

solved =
    { $days ->
        [one] Sequência de { $days } dia · feito hoje
       *[other] Sequência de { $days } dias · feito hoje
    }

safe =
    { $days ->
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }

at-risk =
    { $days ->
        [0] Termine o de ontem e inicie uma sequência
        [one] Termine o de ontem e salve a sequência de { $days } dia
       *[other] Termine o de ontem e salve a sequência de { $days } dias
    }
