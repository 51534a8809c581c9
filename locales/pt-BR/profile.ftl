no-games-help = Termine uma partida e veja aqui quais técnicas ela exigiu e como você as superou.
title = Suas técnicas
needed = Partidas que a exigiram
unaided = Superada sem ajuda
time = Tempo típico
less-help = Menos ajuda que antes
more-help = Mais ajuda que antes
faster = Mais rápido que antes
slower = Mais lento que antes
steady = Sem mudança clara
no-trend = Poucas partidas para ver tendência
what-next = O que aprender agora
next-in-line = É a próxima na sua trilha.
nothing-to-suggest =
    Você conhece todas as técnicas que têm exercícios, e nenhuma costuma fazer você travar.

basis =
    { $games ->
        [1] Com base na sua última partida.
       *[other] Com base nas suas últimas { $games } partidas.
    }

method =
    Uma partida exige uma técnica quando ela é o passo mais difícil até o seu próximo número. Você a
    superou se em seguida veio um número certo, o que não prova que a usou. O tempo não inclui o de
    escrever notas. Para ver uma tendência, são necessárias { $games } partidas.

needed-hints =
    { $games ->
        [1] Você pediu dica neste passo na última partida em que ele apareceu.
       *[other] Você pediu dica neste passo em { $times } das últimas { $games } partidas em que ele
            apareceu.
    }

missed =
    { $games ->
        [1] Você errou um número neste passo na última partida em que ele apareceu.
       *[other] Você errou um número neste passo em { $times } das últimas { $games } partidas em
            que ele apareceu.
    }

was-slow =
    { $games ->
        [1] Você travou neste passo por { $length } ou mais na última partida em que ele apareceu.
       *[other] Você travou neste passo por { $length } ou mais em { $times } das últimas { $games }
            partidas em que ele apareceu.
    }
