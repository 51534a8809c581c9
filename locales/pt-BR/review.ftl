no-game = Nenhuma partida para analisar
no-game-help =
    Termine uma partida, ganhando ou perdendo, para revê-la aqui e saber onde o tempo foi gasto.
not-here = Esta partida não está aqui
not-here-help =
    As partidas ficam só no navegador em que foram jogadas. Esta foi excluída ou é de outro.
digits-axis = Números achados
timeline = Linha do tempo
replay = Rever
stop = Pausar
previous-move = Jogada anterior
next-move = Próxima jogada
mistakes = Erros
unnoticed = Não marcados
unnoticed-help =
    Um número errado que ainda não quebra nenhuma regra não fica vermelho, então não conta como erro
    no resultado.
hints = Dicas
stall = Travou
go-to-next = Vai para a próxima ocorrência
stalls = Onde você travou
wrong-entry = Primeiro número errado
no-wrong-entry = Nenhum: todos os números que você colocou estavam certos.
hardest-step = Passo mais difícil desta partida
