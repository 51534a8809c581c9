lesson = Lição
close = Fechar a dica
searching = Buscando o passo mais simples… Qualquer jogada interrompe a busca.
previous-link = Elo anterior
next-link = Próximo elo
conclusion = Conclusão
reveal = Revelar célula
show = Mostrar
explain = Explicar

link =
    { $place ->
        [0]
            { $count ->
                [one] { $count } elo
               *[other] { $count } elos
            }
       *[other] Elo { $place } de { $count }
    }

rewind =
    { $moves ->
        [one] Voltar { $moves } jogada
       *[other] Voltar { $moves } jogadas
    }

nothing-to-check = Nada para conferir ainda.
all-right = Até aqui, tudo certo.

wrong-digits =
    { $count ->
        [1] Um dos seus números está errado.
       *[other] { $count } dos seus números estão errados.
    }
