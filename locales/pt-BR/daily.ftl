today = Hoje
to-today = Ir para hoje
previous-month = Mês anterior
next-month = Próximo mês
day-name = { LIST($parts, separator: ". ") }
solved-levels = Resolvidos: { LIST($levels, separator: ", ") }
begun-levels = Iniciados: { LIST($levels, separator: ", ") }
in-streak = Parte de uma sequência
not-begun = Não iniciado
lost = Sem vidas
solved = Resolvido
progress = { $filled } de { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Resolvido · { $time }
solved-in = Resolvido em { $time }
continue-replay = Continuar a nova tentativa
replay-rule = Jogar de novo não muda este resultado.
streak-rule =
    Resolva um sudoku por dia, qualquer um dos seis, para manter sua sequência. Se começar antes da
    meia-noite, você pode terminar depois. Os sudokus são os mesmos para todo mundo, e você também
    pode jogar os dos dias anteriores.

days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }

on-hold = Em espera

rescue =
    { $days ->
        [0] O sudoku de ontem ainda pode iniciar sua sequência.
        [one] Você ainda pode salvar sua sequência de { $days } dia.
       *[other] Você ainda pode salvar sua sequência de { $days } dias.
    }

finish-yesterdays = Terminar o de ontem

result =
    { $days ->
        [0] { $date } · Ainda sem sequência
        [one] { $date } · Sequência de { $days } dia
       *[other] { $date } · Sequência de { $days } dias
    }

replay-result = { $date } · Nova tentativa, não conta
