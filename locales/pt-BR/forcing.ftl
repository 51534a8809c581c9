refutation =
    .look =
        Não resta nenhum padrão simples. Teste o { $digit } { FORM($house, "in") } e veja no que dá.
    .pattern =
        Será que { $cell } pode ser { $digit }? { $is-nested ->
            [yes] Acompanhe o que isso forçaria, célula por célula. No caminho, será preciso testar
                e descartar outros números.
           *[no] Acompanhe o que isso forçaria, célula por célula.
        }
    .reasoning = Colocar { $digit } em { $cell } sempre leva a um beco sem saída.

cases-of-cell =
    .look =
        Não resta nenhum padrão simples. Teste cada número de uma célula { FORM($house, "of") } e
        compare os resultados.
    .pattern =
        A célula { $cell } tem que ser { LIST($digits, type: "disjunction") }. Acompanhe um caso de
        cada vez: todos terminam do mesmo jeito.
    .reasoning =
        A célula { $cell } tem que ser { LIST($digits, type: "disjunction") } e, em todos os casos,
        { LIST($lost) }.

cases-of-house =
    .look =
        Não resta nenhum padrão simples. Teste cada lugar do { $digit } { FORM($house, "in") } e
        compare os resultados.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, o { $digit } tem que ficar em
        { LIST($cells, type: "disjunction") }. Acompanhe um caso de cada vez: todos terminam do
        mesmo jeito.
    .reasoning =
        { CAPITAL(FORM($house, "in")) }, o { $digit } tem que ficar em
        { LIST($cells, type: "disjunction") } e, em todos os casos, { LIST($lost) }.

lost-candidate = { $cell } não é { $digit }
legend = Os quadrados amarelos são os números supostos; os círculos azuis, os que decorrem deles.

suppose =
    { $is-inner ->
        [yes] Agora, uma pergunta à parte: será que, além disso, { $cell } pode ser { $digit }?
            Suponha que sim.
       *[no] Suponha que { $cell } seja { $digit }.
    }

case = Caso { $number }: suponha que { $cell } seja { $digit }.
cell-blocked = Agora { $cell } não pode ser { LIST($blocked, separator: ", nem ") }.
house-blocked =
    { CAPITAL(FORM($house, "in")) }, o { $digit } não pode ficar
    { LIST($blocked, separator: ", nem ") }.
forced = Só resta uma opção: { $cell } é { $digit }.

dead-end =
    { $is-house ->
        [yes] Não sobra nenhum lugar para ele: é um beco sem saída.
       *[no] Não sobra nenhum número para essa célula: é um beco sem saída.
    }

take-back = Logo, { $cell } não é { $digit }. Desfaça essa suposição e tudo o que veio dela.
end-of-case = Neste caso, { LIST($blocked, separator: "; ") }.

blocked-digits =
    { $reason ->
        [because-dead-end] { LIST($digits, separator: ", ", last: " nem ") }, { $reason }
       *[other] { LIST($digits, separator: ", ", last: " nem ") } { $reason }
    }

blocked-places =
    { $reason ->
        [because-dead-end] em { LIST($cells, separator: ", ", last: " nem ") }, { $reason }
       *[other] em { LIST($cells, separator: ", ", last: " nem ") } { $reason }
    }

blocked-candidates =
    { LIST($cells) } não { COUNT($cells) ->
        [1] pode
       *[other] podem
    } ser { $reason ->
        [because-dead-end] { LIST($digits, separator: ", ", last: " nem ") }, { $reason }
       *[other] { LIST($digits, separator: ", ", last: " nem ") } { $reason }
    }

because-filled = porque essa célula é { $digit }
because-seen = porque { $cell } é { $digit }
because-dead-end = como mostrou um beco sem saída
