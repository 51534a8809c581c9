correct = Correto
nothing-marked = Nada foi marcado
nearly-there = Quase lá
another-technique = Outra técnica
not-proved = Falta provar
incorrect = Incorreto
still-stuck = Certo, mas não basta
enter-a-digit = Selecione uma célula vazia e depois o número que entra nela.
strike-a-note = Selecione uma célula e depois o número a riscar das notas dela.

incomplete =
    { $missing ->
        [one] Certo até aqui, mas o mesmo padrão remove mais { $missing } nota.
       *[other] Certo até aqui, mas o mesmo padrão remove mais { $missing } notas.
    }

repeats = { $cell } não pode ser { $digit }: já há um { $digit } { FORM($house, "in") }.
not-a-candidate = Não há nota { $digit } em { $cell }.
removes-the-solution =
    O { $digit } é a resposta de { $cell }, então nenhuma técnica pode removê-lo. Risque as notas
    que o padrão descarta, e não as que o formam.

guess =
    { $is-true ->
        [yes] No fim, { $cell } é mesmo { $digit }, mas por enquanto isso é um chute.
       *[no] { $cell } não é { $digit }.
    }

not-the-only-place = O { $digit } ainda tem outros lugares na linha, na coluna e no bloco.
not-the-only-candidate = A célula ainda poderia ser { LIST($others, type: "disjunction") }.

other-technique =
    { $is-placed ->
        [yes] De fato, { $cell } é { $digit }, mas a técnica que mostra isso é “{ $other }”.
       *[no] De fato, { $cell } não é { $digit }, mas a técnica que mostra isso é “{ $other }”.
    } Aqui, procure “{ $taught }”.

unproved =
    De fato, { $cell } não é { $digit }, mas esta técnica não prova isso. Tire essa marca e confira
    o padrão de novo.
unproved-by-any =
    De fato, { $cell } não é { $digit }, mas nenhum passo simples prova isso. Tire essa marca e olhe
    de novo.
leads-nowhere =
    Esse passo vale ({ $technique }), mas não leva a nenhum número. Procure um que destrave a
    posição.
not-the-sum = Nenhuma soma deixa exatamente esse valor para esta célula.
