wins = Vitórias
losses = Derrotas
win-rate = Vencidas
in-a-row = Vitórias seguidas
most-in-a-row = Melhor série
streak = Sequência
streak-on-hold = Sequência em espera
best-streak = Melhor sequência
best-time = Melhor tempo
solved = Resolvidos
kind = Estatísticas
regular = Normais
daily = Diários
times = Tempos das últimas vitórias
time-axis = Tempo
wins-axis = Vitórias por data
average = Média
record = Recorde
not-averaged = Não conta na média
recent = Partidas recentes
show-all = Ver todas
no-games = Nenhuma partida neste nível ainda
no-games-help =
    Termine uma e seus tempos aparecerão aqui. Sudokus importados ou de links não contam.
no-dailies = Nenhum sudoku diário neste nível ainda
no-dailies-help = Resolva o de hoje, ou algum que ficou para trás, e seu tempo aparecerá aqui.
to-the-game = Ir jogar
to-the-calendar = Abrir o calendário
reset-ask = Zerar estatísticas
reset-title = Zerar as estatísticas?
reset-warning =
    Isso exclui suas vitórias, derrotas, melhores tempos e partidas recentes de todos os tipos e
    níveis, e não pode ser desfeito. Suas partidas salvas e seus resultados diários são mantidos.
reset = Zerar
was-reset = Estatísticas zeradas.
play-again = Jogar de novo
percent = { $rate }%
average-line = Média { $time }
chart = Gráfico de barras, da vitória mais antiga à mais recente: { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [0] Vitórias
        [one] Vitória
       *[other] Vitórias
    }

losses-label =
    { $count ->
        [0] Derrotas
        [one] Derrota
       *[other] Derrotas
    }

mistakes-label =
    { $count ->
        [0] Erros
        [one] Erro
       *[other] Erros
    }

hints-label =
    { $count ->
        [0] Dicas
        [one] Dica
       *[other] Dicas
    }

won = Vitória
lost = Derrota
abandoned = Desistência
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }

mistakes =
    { $count ->
        [0] sem erros
        [one] { $count }{ "\u00A0" }erro
       *[other] { $count }{ "\u00A0" }erros
    }

hints =
    { $count ->
        [0] sem dicas
        [one] { $count }{ "\u00A0" }dica
       *[other] { $count }{ "\u00A0" }dicas
    }

quicker = { $percent }% mais rápido que antes
slower = { $percent }% mais lento que antes
steady = Tempos estáveis
no-trend = Poucas vitórias para ver tendência
no-wins = Nenhuma vitória ainda
