place-a-digit = Encontre um e coloque o número.
strike-notes = Risque as notas que esta técnica remove.
find-a-step = Ache o próximo passo
place-any-digit = Coloque um número que possa provar.
not-counted =
    O padrão foi desenhado para você, então este exercício não conta para aprender a técnica.
nothing-due = Por hoje é só
nothing-due-help =
    Amanhã tem mais, a começar pelas posições em que você tiver travado nas suas partidas.
keep-going = Continuar
learnt = Você aprendeu!
learnt-help =
    Você a encontrou em { $goal } exercícios. Agora encontre-a em uma partida inteira, onde nada
    aponta para ela.
how-to-highlight =
    Selecione uma célula e depois um número. Sem célula selecionada, o número fica em destaque no
    tabuleiro todo.
digits = Números
clear = Limpar resposta
cleared = Resposta apagada
colour = Cor
no-colour = Sem cor
hint = Dica
more = Mostrar mais
show-answer = Ver a resposta
answer = A resposta
check = Conferir
resume = Voltar a resolver
next-exercise = Próximo exercício
new-exercise = Novo exercício
no-highlight = Destaque removido
goal =
    Uma técnica conta quando você resolve { $goal } exercícios dela, consegue superá-la nas suas
    partidas ou diz que já a conhece.

to-go =
    { $count ->
        [0] Por hoje é só
        [one] Falta { $count } exercício
       *[other] Faltam { $count } exercícios
    }

solved =
    { $is-learnt ->
        [yes] Aprendida, resolvidos: { $count }
       *[no] Resolvidos: { $count } de { $goal }
    }

from-your-game =
    Você travou aqui em uma partida de { DATETIME($day, day: "numeric", month: "long") }.
stall-done = Você resolveu sem ajuda, então esta posição não volta mais.
stall-comes-back =
    Esta posição volta em { DATETIME($day, day: "numeric", month: "long") }, para você resolver sem
    ajuda.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] { $digit } colocado
               *[no] { $digit } apagado
            }
       *[no] { $is-on ->
                [yes] Nota { $digit } riscada
               *[no] Nota { $digit } restaurada
            }
    }

highlight =
    { $are-notes ->
        [yes] Nota { $digit }.
       *[no] Número { $digit }.
    } { COUNT($rows) ->
        [0] Em nenhum lugar.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Linha { $row }, coluna { LIST($columns, separator: " ") }.
       *[other] Linha { $row }, colunas { LIST($columns, separator: " ") }.
    }
