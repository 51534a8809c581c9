results = Resultado
solved = Resolvido
lost = Sem vidas
new-record = Novo recorde
details = Detalhes
code = Código do sudoku
copy-code = Copiar o código
copied = Copiado
not-copied = Não foi possível copiar. Selecione o texto.
to-the-calendar = Calendário
play-again = Tentar de novo
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Outro Fácil
        [medium] Outro Médio
        [hard] Outro Difícil
       *[insane] Outro Insano
    }

another-newspaper = Outro de jornal
another-killer = Outro Killer
another-jigsaw = Outro Irregular
another-diagonal = Outro Diagonal
another-small = Outro { $size }

faster = { $gap } abaixo da sua média
average = Bem na sua média
slower = { $gap } acima da sua média
under-estimate = { $gap } abaixo da estimativa de { $minutes }{ "\u00A0" }min
as-estimated = Como estimado: cerca de { $minutes }{ "\u00A0" }min
over-estimate = { $gap } acima da estimativa de { $minutes }{ "\u00A0" }min

try-newspaper = Tente um sudoku de jornal
medium-is-too-full = Menos pistas, sem técnicas novas
hard-is-too-technical = Poucas pistas como no Difícil, sem wings

count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Sem erros
        [one] { $count }{ "\u00A0" }erro
       *[other] { $count }{ "\u00A0" }erros
    }

put-right =
    { $count ->
        [one] { $count } número errado corrigido
       *[other] { $count } números errados corrigidos
    }

hints =
    { $count ->
        [0] Sem dicas
        [one] { $count }{ "\u00A0" }dica
       *[other] { $count }{ "\u00A0" }dicas
    }

best-time = Melhor{ "\u00A0" }tempo{ "\u00A0" }{ $time }

games =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } · { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    } · { $rate }% de vitórias

in-a-row = Vitórias seguidas: { $now } (recorde: { $best })
daily-killers =
    Killers diários resolvidos: { $count } · Melhor{ "\u00A0" }sequência:{ "\u00A0" }{ $days }
dailies = Resolvidos neste nível: { $count } · Melhor{ "\u00A0" }sequência:{ "\u00A0" }{ $days }
