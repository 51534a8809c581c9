last-cell =
    .look = Observe { $house }: falta pouco para completar.
    .pattern = { $cell } é a última célula vazia { FORM($house, "of") }.
    .reasoning =
        Cada { FORM($house, "kind") } precisa de todos os números, e aqui só falta o { $digit }.

hidden-single =
    .look = Observe { $house }: um dos números que faltam só cabe em uma célula.
    .pattern = Ainda falta o { $digit } { FORM($house, "in") }.
    .blockers =
        Já existe um { $digit } em { LIST($blockers, separator: ", em ", last: " e em ") }, e ele
        não pode se repetir na mesma { $units }.
    .earlier = O { $digit } já foi descartado em { LIST($earlier) }.
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] O { $digit } de { LIST($blockers) } barra todas as células vazias
                        { FORM($house, "of") }, menos { $cell }.
                   *[other] O { $digit } de
                        { LIST($blockers, separator: ", o de ", last: " e o de ") } barram todas as
                        células vazias { FORM($house, "of") }, menos { $cell }.
                }
           *[other] O { $digit } está descartado em todas as células vazias { FORM($house, "of") },
                menos { $cell }.
        }

naked-single =
    .look = Observe { $house }: uma das células só aceita um número.
    .pattern = Teste cada número em { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Um passo anterior já descartou o { LIST($earlier) } ali.
           *[other] Passos anteriores já descartaram { LIST($earlier) } ali.
        }
    .reasoning = Em { $cell }, todos os números estão descartados, menos o { $digit }.

house-has =
    { COUNT($digits) ->
        [1] { CAPITAL(FORM($house, "in-same")) } já está o { LIST($digits) }.
       *[other] { CAPITAL(FORM($house, "in-same")) } já estão { LIST($digits) }.
    }

# “Dois números”, but “duas células”.
size =
    { $count ->
        [2] { $form ->
                [feminine] duas
               *[masculine] dois
            }
        [3] três
       *[4] quatro
    }

locked =
    .look = Veja onde o { $digit } cabe { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, o número { $digit } só cabe em
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] As duas células estão { FORM($cover, "in") }.
            [3] As três células estão { FORM($cover, "in") }.
           *[other] Todas essas células estão { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) }, o { $digit } tem que ficar em
        { LIST($cells, type: "disjunction") }. Com isso, ele também fica { FORM($cover, "in") },
        onde não pode se repetir.

naked-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, procure { FORM($size, "feminine") } células que, juntas, só
        aceitam { $size } números.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($cells) } só podem ser
        { LIST($digits, type: "disjunction") }.
    .reasoning =
        Essas { FORM($size, "feminine") } células precisam de { $size } números diferentes, então
        { LIST($cells) } ficam com { LIST($digits) }. Nenhuma outra célula
        { FORM($house, "of-this") } pode ter esses números.

hidden-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, procure { $size } números que, juntos, só têm { $size }
        lugares.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, os números { LIST($digits) } só cabem em { LIST($cells) }.
    .reasoning =
        Cada um desses { $size } números precisa de uma célula, então { LIST($digits) } ocupam
        { LIST($cells) }. Não sobra lugar ali para nenhum outro número.

fish =
    .look = Veja onde o { $digit } cabe { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, todos os lugares do { $digit } ficam { FORM($cover, "in") }.
    .reasoning =
        Cada uma { FORM($base, "of") } precisa de um { $digit }, e não pode haver dois
        { FORM($cover, "in-same") }.

x-wing =
    { CAPITAL(FORM($base, "in")) }, o número { $digit } só tem estes lugares:
    { LIST($places, separator: "; ") }. Todos ficam { FORM($cover, "in") }.

fish-two-ways =
    O { $digit } fica ou em { LIST($one) }, ou em { LIST($other) }. Nos dois casos, cada uma
    { FORM($cover, "of") } recebe seu { $digit } dessas células e não pode ter outro.

fish-many-ways =
    O { $digit } aparece { FORM($size, "feminine") } vezes e ocupa as { FORM($size, "feminine") }
    { FORM($cover, "kinds") }. Seja qual for o arranjo, cada uma { FORM($cover, "of") } recebe seu
    { $digit } das células marcadas e não pode ter outro.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look =
        { CAPITAL(FORM($house, "in")) }, ache uma célula cujos { $size } candidatos levam, cada um,
        a um { $digit }.
    .pattern =
        { $pivot } é { LIST($options, type: "disjunction") }. Essa célula está
        { LIST($pincers, separator: " e ") }.

wing-pincer =
    { FORM($house, "in-same") } que { $cell } (que é { LIST($options, type: "disjunction") })

wing-reasoning =
    Se { $pivot } for { $first-link }, { $first } tem que ser { $digit }. Se { $pivot } for
    { $second-link }, { $second } tem que ser { $digit }. { $pivot-has-digit ->
        [yes] Caso contrário, a própria célula { $pivot } é { $digit }. Em todos os casos,
            { $pivot }, { $first } ou { $second } é { $digit }.
       *[no] Nos dois casos, { $first } ou { $second } é { $digit }.
    }

colouring =
    .look =
        Siga as linhas, colunas e blocos em que o { $digit } tem exatamente dois lugares. Comece
        { FORM($house, "in") }.
    .pattern =
        Cada um destes pares reúne os dois únicos lugares do { $digit } em uma linha, coluna ou
        bloco: { LIST($pairs) }. Dê cores diferentes às duas células de cada par: círculos azuis
        para { LIST($circles) }, quadrados amarelos para { LIST($squares) }.
    .reasoning =
        Em cada par, exatamente uma célula é { $digit }. Então o { $digit } está ou em todos os
        círculos, ou em todos os quadrados.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Mas os círculos { LIST($cells) } estão ambos { FORM($house, "in") }, onde o { $digit } não pode
    se repetir. Nenhum círculo é { $digit }.

sees-both-colours =
    Isso descarta qualquer célula que enxergue as duas cores: { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Procure uma cadeia de células com dois números possíveis cada. Ela começa
        { FORM($house, "in") }, e as duas pontas podem ser { $digit }.
    .pattern =
        Cada célula desta cadeia está na mesma { $units } que a seguinte:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Se { $first } não é { $digit }, é { $link }. Aí { LIST($forced, separator: ", logo ") },
        logo { $last } é { $digit }. Nos dois casos, { $first } ou { $last } é { $digit }.

cell-is = { $cell } é { LIST($digits, type: "disjunction") }
place = Portanto, { $cell } é { $digit }.
remove = Portanto, remova { LIST($removals, separator: ", ", last: ", e também ") }.
removal = o { LIST($digits, separator: ", o ", last: " e o ") } de { LIST($cells) }

remove-seeing =
    { LIST($sightings, separator: "; ") }. { COUNT($sightings) ->
        [1] Portanto, não pode ser { $digit }.
       *[other] Portanto, não podem ser { $digit }.
    }

sighting = { $cell } está { LIST($seen) }
shared-house = { FORM($house, "in-same") } que { $cell }
