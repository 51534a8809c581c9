how-to-play = Reglas y controles
small-patterns = Patrones pequeños
large-patterns = Patrones grandes
chains = Cadenas
forcing = Si todo lo demás falla
killers = Sudoku Killer
jigsaws = Sudoku irregular
idea = La idea
spotting = Cómo encontrarlo
example = Ejemplo resuelto
previous-step = Paso anterior
next-step = Paso siguiente
practise = Practicar
lesson = Lección
next-lesson = Siguiente lección
placement-about = Dos minutos
i-know = La conozco
puzzle = Jugar un sudoku que la requiera
known = Conoces { $count } de { $total } técnicas
claimed = Ya la conoces
learnt = Aprendida con ejercicios

played =
    { $games ->
        [one] La superaste en { $games } partida
       *[other] La superaste en { $games } partidas
    }
