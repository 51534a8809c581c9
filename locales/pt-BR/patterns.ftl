finned-fish =
    .look = Veja onde o { $digit } cabe { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, todos os lugares do { $digit } ficam { FORM($cover, "in") },
        menos a “barbatana”: { LIST($fin) }.
    .reasoning =
        Se o { $digit } não está na barbatana ({ LIST($fin) }), { $base } põem um { $digit } em cada
        uma { FORM($cover, "of") }, e nenhuma outra célula dessas { FORM($cover, "kinds") } pode
        tê-lo. Se está na barbatana, nenhuma outra célula { FORM($house, "of") } pode.
        { COUNT($losers) ->
            [1] Nos dois casos, { LIST($losers) } fica sem ele.
           *[other] Nos dois casos, { LIST($losers) } ficam sem ele.
        }

almost-locked =
    .look =
        { CAPITAL(LIST($houses, form: "in")) }, procure dois grupos de células, cada qual com um
        número possível a mais que o seu total de células.
    .pattern =
        Um grupo é { $first }. O outro é { $second }. Cada um tem um número a mais que o seu total
        de células, então deixa exatamente um de fora.
    .reasoning =
        Os dois grupos não podem ter ao mesmo tempo o { LIST($links, separator: " nem o ") }:
        { LIST($clashes, separator: "; ") }. { COUNT($links) ->
            [1] Então um grupo deixa o { LIST($links) } de fora e usa todos os seus outros números.
           *[other] Então cada grupo deixa de fora um desses números e usa todos os outros.
        } De qualquer forma, { LIST($certain, separator: "; ") }. Uma célula que enxerga todos os
        lugares de um número aqui não pode tê-lo.

group =
    { COUNT($cells) ->
        [1] apenas { LIST($cells) }, que só pode ser { LIST($digits, type: "disjunction") }
       *[other] formado por { LIST($cells) } { FORM($house, "in") }, que só podem ser
            { LIST($digits, type: "disjunction") }
    }

group-clash =
    um { $digit } em { LIST($one, type: "disjunction") } descartaria o { $digit } em
    { LIST($other) }
group-holds = { LIST($cells, type: "disjunction") } é { $digit }

rectangle =
    .look =
        { CAPITAL(LIST($boxes, form: "in")) }, procure um retângulo de células que podem ser
        { LIST($digits, type: "disjunction") }.
    .pattern =
        As células { LIST($cells) } formam um retângulo em duas linhas, duas colunas e dois blocos.
        { LIST($floor) } só podem ser { LIST($digits, type: "disjunction") }.
    .reasoning =
        Se os quatro cantos tivessem só { LIST($digits) }, daria para trocar um número pelo outro e
        obter uma segunda solução.

rectangle-one-corner = Como o sudoku só tem uma, { $cell } tem que ser outro número.

rectangle-one-extra =
    Como o sudoku só tem uma, { LIST($roof, type: "disjunction") } tem que ser { $extra }, o único
    outro candidato delas. Uma célula que enxerga as duas não pode ser { $extra }.

rectangle-subset =
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($partners) } só { COUNT($partners) ->
            [1] pode
           *[other] podem
        } ser { LIST($theirs, type: "disjunction") }.
    .reasoning =
        Como o sudoku só tem uma, { LIST($roof, type: "disjunction") } tem que ser
        { LIST($extras, type: "disjunction") }. Junto com { LIST($partners) }, isso esgota
        { LIST($digits) } { FORM($house, "in") }.

rectangle-confined =
    Como o sudoku só tem uma, { LIST($roof, type: "disjunction") } tem que ser outro número. Uma
    delas é { $digit }, que não tem outro lugar { FORM($house, "in") }. Assim, não sobra lugar nelas
    para o { LIST($other) }.

bug =
    .look =
        Todas as células vazias têm dois números possíveis, menos uma. Encontre-a
        { FORM($house, "in") }.
    .pattern =
        Só { $cell } tem três candidatos: { LIST($options) }. O { $digit } tem três lugares na
        linha, na coluna e no bloco dela. Fora isso, todo número que falta tem exatamente dois
        lugares em cada linha, coluna e bloco.
    .reasoning =
        Se { $cell } não fosse { $digit }, todas as opções viriam aos pares. Daria então para passar
        cada célula vazia para o seu outro número e obter uma segunda solução. Como o sudoku só tem
        uma, { $cell } é { $digit }.
