start = O início
needed = Técnica necessária: { $technique }
stall = { $length }, a partir de { $from }
no-stalls = Você não chegou a travar por { $shortest }.

set-aside =
    { $count ->
        [1] O número em vermelho estava errado, e este passo não conta com ele.
       *[other] Os números em vermelho estavam errados, e este passo não conta com eles.
    }

hinted = As dicas mostraram: { LIST($techniques, separator: ", ") }.
wrong-entry = O { $digit } colocado aos { $at }

stood =
    { $to-the-end ->
        [yes] No tabuleiro por { $length }, até o fim
       *[no] No tabuleiro por { $length }
    }

stood-briefly =
    { $to-the-end ->
        [yes] No tabuleiro até o fim
       *[no] No tabuleiro por menos de um segundo
    }

why-wrong =
    Você colocou { $digit } em { $cell }, mas a resposta ali é { $truth }. { $was-shown ->
        [yes] Isso contou como erro.
       *[no] Como não havia conflito com outro número, ele não ficou vermelho.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Número errado
move-entry = Número
move-mistake = Número repetido
move-note = Notas alteradas
move-erase = Célula apagada
move-paint = Cor alterada
move-fill = Todas as notas preenchidas
move-restart = Partida reiniciada
move-advice = Dica aplicada
move-undo = Jogada desfeita
move-redo = Jogada refeita
move-link = Elo alterado
move-bookmark = Marcador colocado
move-return = Volta ao marcador
move-position = Posição aberta de um link
move-hint = Dica pedida
move-check = Números conferidos
move-chain-check = Cadeia conferida
move-solution = Passos da solução abertos
move-finish = Botão Concluir usado
move-marking = Marcação de números errados alterada
move-step-hint = Dica: { $technique }
