place = Colocar { $digit }

remove =
    { COUNT($digits) ->
        [1] Remover nota { LIST($digits) }
       *[other] Remover notas { LIST($digits) }
    }

remove-many = Remover notas

wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Número errado
           *[other] Números errados
        }
    .what =
        { COUNT($entries) ->
            [1] Um dos seus números está errado. Tente corrigi-lo antes de seguir.
           *[other] { COUNT($entries) } dos seus números estão errados. Tente corrigi-los antes de
                seguir.
        }
    .where =
        { COUNT($entries) ->
            [1] { CAPITAL(LIST($entries)) } está errado.
           *[other] { CAPITAL(LIST($entries)) } estão errados.
        }
    .remedy =
        Apague { LIST($entries) } ou volte para antes do erro. Voltar também remove as jogadas
        seguintes, mas dá para desfazer.
    .button = Apagar

wrong-entry = o { $digit } em { $cell }

lost-notes =
    .title = Falta uma nota
    .what =
        { COUNT($cells) ->
            [1] O próximo passo usa uma célula que não tem o número certo entre as notas.
           *[other] O próximo passo usa células que não têm o número certo entre as notas.
        }
    .where = Falta o número certo nas notas de { LIST($cells) }.
    .remedy = Anote todos os números que ainda cabem em { LIST($cells) }.
    .button = Anotar

beyond =
    .title = Além das técnicas
    .what =
        Nenhuma das técnicas que o Nonet ensina encontra outro número aqui. Você pode revelar uma
        célula.
    .where = Saber o número de { $cell } é o que mais ajudaria.
    .remedy =
        O número de { $cell } será simplesmente copiado da solução. Depois, tente as técnicas de
        novo.
    .button = Revelar a célula
