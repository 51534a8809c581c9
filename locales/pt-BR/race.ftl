your-name = Seu nome (opcional)
you = Você
nameless = Seu rival
named = { $name }
challenges-you = { $name } desafia você
time-to-beat = Tempo a bater
lost-after = Seu rival ficou sem vidas. Resolva para vencer.
start = Começar o duelo
carry-on = Continuar sua partida
bar-help = Uma barra fina sob o tabuleiro mostra até onde seu rival tinha chegado.
clock-waits = O tempo só conta quando você começar.
with-three-lives =
    Você também tem 3 vidas, e só vale a primeira tentativa. O tempo só conta quando você começar.
clock-goes-on = Você já começou este sudoku. Seu relógio continua a partir de { $time }.
answers-a-game =
    Esta é a resposta a uma partida de { $time }. Você a jogou em outro aparelho ou navegador?
it-was-mine = Essa partida foi minha
own-title = Esta partida é sua
own-help = Envie o link para desafiar um amigo.
not-opened = Não dá para abrir este duelo
damaged =
    O link foi cortado ou alterado, e não dá para ler a partida do seu rival. O sudoku em si está
    inteiro.
newer =
    Este link foi criado por uma versão mais nova do Nonet. Recarregue para atualizar ou jogue só o
    sudoku.
play-alone = Jogar o sudoku

no-hints = sem dicas
with-lives = cada número conferido
with-marking = números errados marcados
with-all-notes = notas preenchidas
with-finish = últimas células preenchidas
with-position = partiu de uma posição
with-replay = já tinha jogado

progress = { $name }: { $filled } de { $blanks } células
finished = { $name }: resolveu em { $time }
out = { $name }: sem vidas
show-progress = Progresso do rival

you-won-by = Você venceu por { $gap }
you-won = Você venceu
rival-won-by = { $name } venceu por { $gap }
rival-won = { $name } venceu
tie = Empate exato
unsolved = Empate: ambos ficaram sem vidas
out-of-lives = Sem vidas
chart = Células preenchidas ao longo do tempo, nas duas partidas
send-answer = Enviar a resposta
copy-answer = Copiar a resposta
replay = Replay
play-replay = Rever as duas partidas
stop-replay = Pausar o replay
moment = Momento do duelo
score = Você { $wins } × { $losses } { $name }

about = Seu placar contra cada amigo
rival-column = Rival
wins = Vitórias
losses = Derrotas
draws = Empates
races = Últimos duelos
your-turn = Sua vez
none-title = Nenhum duelo ainda
none-help = Termine uma partida e compartilhe o resultado. Quem abrir o link poderá duelar com você.
forget-ask = Excluir todos os duelos
forget-title = Excluir todos os duelos?
forget-warning =
    Os placares e as partidas dos seus amigos serão excluídos. As suas partidas são mantidas.
forget = Excluir
