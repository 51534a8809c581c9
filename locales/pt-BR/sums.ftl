look-at-cage =
    .last = Observe a gaiola de soma { $sum } { FORM($house, "in") }: ela está quase completa.
    .combination =
        Observe a gaiola de soma { $sum } { FORM($house, "in") }: poucos números servem para essa
        soma.
    .candidates =
        Observe a gaiola de soma { $sum } { FORM($house, "in") }: nem todos os candidatos dela
        servem para essa soma.
    .claim =
        Observe a gaiola de soma { $sum } { FORM($house, "in") }: há um número que não pode faltar
        nela.

look-at-area =
    .one = Some as gaiolas { FORM($area, "of") }: só sobra uma célula.
    .several = Some as gaiolas { FORM($area, "of") }: sobram poucas células.
    .split =
        Some as gaiolas { FORM($area, "of") }: só uma tem células vazias tanto dentro quanto fora.
    .difference =
        Some as gaiolas { FORM($area, "of") } e compare o que sobra dentro com o que passa para
        fora.

# Every sentence asks for an area in the form [of].
blocks = { LIST($houses, form: "of") }

cage-rest =
    { COUNT($digits) ->
        [0] { COUNT($cells) ->
                [1] A célula { LIST($cells) } forma
               *[other] As células { LIST($cells) } formam
            } a gaiola de soma { $sum }.
       *[other] A gaiola de soma { $sum } já tem o
            { LIST($digits, separator: ", o ", last: " e o ") }. Só { LIST($cells) }
            { COUNT($cells) ->
                [1] está vazia.
               *[other] estão vazias.
            }
    }

area-total =
    { $count ->
        [1] Os números { FORM($area, "of") } somam { $total }.
       *[other] Juntos, os números { FORM($area, "of") } somam { $total }.
    }

cages-total =
    { COUNT($sums) ->
        [1] Compare com a gaiola de soma { $total }.
       *[other] Compare com as gaiolas de somas { LIST($sums) }, que dão { $total }.
    }

filled-in =
    { COUNT($digits) ->
        [1] Essa conta não inclui o { $total } que já está dentro.
       *[other] Essa conta não inclui os números { LIST($digits) }, que já estão dentro e dão
            { $total }.
    }

filled-out =
    { COUNT($digits) ->
        [1] A conta inclui o { $total } que está fora.
       *[other] A conta inclui os números { LIST($digits) }, que estão fora e dão { $total }.
    }

innies =
    { COUNT($cells) ->
        [1] A única célula vazia que sobra dentro é { LIST($cells) }.
       *[other] As únicas células vazias que sobram dentro são { LIST($cells) }.
    }

outies =
    { COUNT($cells) ->
        [1] A única célula vazia que passa para fora é { LIST($cells) }.
       *[other] As únicas células vazias que passam para fora são { LIST($cells) }.
    }

leaves =
    { $is-cage ->
        [yes] Nesta gaiola, { $sum-of } = { $equation }.
       *[no] Pela diferença, { $sum-of } = { $equation }.
    }

one-combination =
    Nenhum número se repete em uma gaiola, então o único jeito de chegar a isso é { $set }.
ways = Com os candidatos que restam, { $sum-of } só pode ser { LIST($ways, type: "disjunction") }.
sets =
    Com os candidatos que restam, essas células só podem ter { LIST($sets, type: "disjunction") },
    em alguma ordem.
misfits =
    Com { LIST($misfits, separator: ", com ", last: " ou com ") }, as outras células não
    conseguiriam completar a soma.
digits-in = { LIST($digits, type: "disjunction") } em { $cell }
impossible =
    Com os candidatos que restam, estes casos levam a um conflito:
    { LIST($cases, separator: "; ") }.
impossible-case =
    com { $supposed }, { $sum-of } teria que dar { LIST($totals, type: "disjunction") }
holds = Em qualquer caso, { LIST($cells, type: "disjunction") } é { $digit }.
held-against = Esse é o único { $digit } { LIST($houses, form: "of") }.
needs =
    { CAPITAL(FORM($house, "in")) }, o { $digit } só cabe em { LIST($cells, type: "disjunction") }.
    Então é ali que fica o { $digit } da gaiola, e em nenhum outro lugar.

killer-pair =
    .look =
        { CAPITAL(FORM($house, "in")) }, procure gaiolas que precisam de
        { LIST($digits, type: "disjunction") }.
    .pattern = { $first } { $second }
    .reasoning =
        Então cada uma tem { LIST($digits, type: "disjunction") }, e sempre dentro
        { FORM($house, "of") }. Juntas, elas ficam com os dois números, e nenhuma outra célula
        { FORM($house, "of-this") } pode tê-los.

cage-holder =
    As células vazias da gaiola de soma { $sum }, { LIST($cells) }, só podem ter
    { LIST($sets, type: "disjunction") }.
cell-holder = A célula { $cell } só pode ser { LIST($digits, type: "disjunction") }.

leftovers =
    .look =
        { $count ->
            [1] Compare { $lines } com a região que tem ali a maior parte das suas células.
           *[other] Compare { $lines } com as { $count } regiões que têm ali a maior parte das suas
                células.
        }
    .pattern =
        { $count ->
            [1] As duas têm cada número uma vez. Só { $lines } tem { LIST($innies) }, e só a região
                tem { LIST($outies) }.
           *[other] Os dois conjuntos de células têm cada número a mesma quantidade de vezes. Só
                { $lines } têm { LIST($innies) }, e só as regiões têm { LIST($outies) }.
        }
    .reasoning =
        Todas as outras células são comuns aos dois lados, então essas sobras têm os mesmos números.
        Em { LIST($innies) } só pode haver { LIST($inside, type: "disjunction") }, e em
        { LIST($outies) }, só { LIST($outside, type: "disjunction") }.

weak-in-cage =
    Como { LIST($before) } é { $digit }, { LIST($cells) } não pode ser { $other }: na gaiola, as
    duas têm que somar { $total }.
excluded =
    Com o que resta às outras células, a gaiola de soma { $sum } não fecha se { $cell } for
    { LIST($digits, type: "disjunction") }.
because-of-sum = por causa da soma da gaiola
