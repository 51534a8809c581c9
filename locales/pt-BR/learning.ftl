how-to-play = Regras e controles
small-patterns = Padrões pequenos
large-patterns = Padrões maiores
chains = Cadeias
forcing = Em último caso
killers = Sudoku Killer
jigsaws = Sudoku irregular
idea = A ideia
spotting = Como encontrar
example = Exemplo resolvido
previous-step = Passo anterior
next-step = Próximo passo
practise = Treinar
lesson = Lição
next-lesson = Próxima lição
placement-about = Dois minutos
i-know = Já conheço
puzzle = Jogar um sudoku que a exija
known = Você conhece { $count } de { $total } técnicas
claimed = Você já conhece
learnt = Aprendida nos exercícios

played =
    { $games ->
        [one] Superada em { $games } partida
       *[other] Superada em { $games } partidas
    }
