no-game = Nenhum sudoku aberto
no-game-help = Primeiro comece ou abra uma partida.
tools-off = Os recursos avançados estão desativados
tools-off-help = Ative-os em Ajustes para listar todos os passos.
wrong-digits =
    Há números errados entre os seus, então ainda não dá para deduzir nada. Uma dica mostra quais
    são.
solved = Resolvido
solved-help = Todos os números foram provados, sem nenhum chute.
hardest = Mais difícil
to-hardest = Ir ao próximo dos passos mais difíceis

available =
    { $is-solved ->
        [yes] Resolvido.
       *[no] { $count ->
                [0] Só dá para avançar com uma cadeia ou rede forçada. Uma dica mostra como.
               *[other] Passos nesta posição: { $count }.
            }
    }

step = Passo { $number } de { $count }
