rules =
    .title = Regras
    .text =
        Preencha as células vazias para que cada linha, coluna e bloco tenha os números de 1 a 9,
        sem repetir. Os números em negrito são as pistas e não mudam; os seus ficam coloridos. Todo
        sudoku do Nonet tem uma única solução, e você nunca precisa chutar.

row-picture =
    .title = Linha
    .text = Nove células na horizontal

column-picture =
    .title = Coluna
    .text = Nove células na vertical

box-picture =
    .title = Bloco
    .text = Três células por três

controls =
    .title = Controles
    .text =
        Toque em uma célula e depois em um número. O numerinho de cada tecla mostra quantos ainda
        faltam. Sem célula selecionada, a tecla destaca seu número no tabuleiro todo. A partida é
        salva a cada jogada.

notes =
    Ative para anotar os números que podem entrar em uma célula. Segurar uma tecla escreve uma nota
    a qualquer momento.
all-notes =
    Anota todos os números possíveis nas células que ainda não têm notas, menos os que as dicas já
    descartaram. Há um ajuste para começar toda partida assim.
erase =
    Limpa a célula. Se você apagar um número vermelho logo em seguida, as notas que ele removeu
    voltam.

undo =
    .title = Desfazer e Refazer
    .text = Volte e avance pelas suas jogadas, até o início se quiser. Não há penalidade.

pause = Toque no relógio. Ele para, e o tabuleiro fica oculto até você voltar.
restart =
    No menu. Apaga seus números e notas, mas o tempo e os erros continuam contando. Dá para
    desfazer.

help =
    .title = Quando você travar
    .text = Uma partida com dicas conta como vitória, mas não vale recorde.

hint =
    Mostra a próxima jogada em três etapas: onde olhar, o que há ali e por que funciona. Na
    primeira, o teclado continua ativo, e você pode seguir por conta própria. Se um dos seus números
    estiver errado, a dica avisa antes.
check = No menu. Diz se os números que você já colocou estão certos e conta como dica.

speed =
    .title = Para jogar mais rápido
    .text = Algumas formas de poupar toques, quando você pegar o jeito.

digit-first =
    Ative em Ajustes para escolher um número uma vez só e tocar em todas as células onde ele entra.
quick-ending =
    Com este ajuste, o botão Concluir aparece quando restam poucas células e todas são fáceis. Um
    toque duplo em uma célula com uma só nota coloca esse número.

several-cells =
    .title = Várias células
    .text =
        Arraste sobre as células, ou clique nelas com Ctrl ou Cmd, para anotar em todas ou apagá-las
        de uma vez.

colour-cells = No menu. As cores ajudam a acompanhar um raciocínio longo.

mistakes =
    .title = Erros
    .text =
        Você escolhe o modo antes da partida. Notas nunca são erros, e desfazer uma jogada não anula
        o erro.

unlimited =
    Um número repetido na linha, na coluna ou no bloco fica vermelho e conta como erro. Outros
    números errados não são marcados, como no papel, a menos que você ative isso em Ajustes.
three-lives =
    Cada número é conferido com a solução. Cada erro custa uma vida, e o terceiro encerra a partida.

levels =
    .title = Níveis
    .text =
        O nível de um sudoku depende da técnica mais difícil que ele exige. Se você nunca jogou,
        comece pelo Fácil.

about-easy = Metade do tabuleiro vem preenchida, e sempre há um número com um só lugar no seu bloco.
about-medium =
    Entram os pares, o par apontador e a redução linha-bloco. É aqui que as notas começam a ajudar.
about-hard = Entram os trios, o X-Wing e o XY-Wing.
about-insane = Entram os quartetos, o XYZ-Wing, o Swordfish, a coloração e as cadeias.

strategy =
    .title = Estratégia
    .text = Com seis hábitos você vai longe. O resto está em Aprender.

scan =
    .title = Percorra os blocos, número por número
    .text =
        Escolha um número e um bloco em que ele falta. Descarte as linhas e colunas que já têm esse
        número: muitas vezes sobra uma célula só.

start-fullest =
    .title = Comece por onde está mais cheio
    .text = Uma linha, coluna ou bloco com poucas células vazias tem poucas possibilidades.

use-notes =
    .title = Use notas quando os números fáceis acabarem
    .text = Pares e padrões mais difíceis aparecem quando as notas estão escritas.

keep-tidy =
    .title = Mantenha as notas em dia
    .text = Remova cada nota assim que a descartar. Uma nota velha esconde o próximo passo.

finish-digit =
    .title = Complete um número
    .text =
        Quando uma tecla mostrar que falta só um, ache a linha e a coluna sem esse número. Ele fica
        onde as duas se cruzam.

never-guess =
    .title = Nunca chute
    .text =
        Sempre há uma jogada que dá para provar, e um chute errado pode ser notado só vinte jogadas
        depois.
