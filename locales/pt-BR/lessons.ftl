hidden-single =
    .summary = Um número só tem um lugar em um bloco, linha ou coluna.
    .idea =
        Cada linha, coluna e bloco precisa ter todos os números de 1 a 9. Então, se só uma célula
        vazia de um bloco aceita certo número, é ali que ele fica, mesmo que outros também caibam
        nela. O mesmo vale para uma linha ou coluna. Para isso você não precisa de notas, e essa
        técnica resolve qualquer sudoku Fácil.
    .tip-1 = Escolha um número que já aparece muitas vezes no tabuleiro e um bloco em que ele falta.
    .tip-2 =
        Siga até o bloco as linhas e colunas que têm esse número. As células por onde elas passam
        estão descartadas.
    .tip-3 =
        Se sobrar uma só célula vazia, coloque o número nela. Quando os blocos não renderem mais,
        tente as linhas e colunas mais cheias.

naked-single =
    .summary = Só um número ainda cabe em uma célula.
    .idea =
        Uma célula enxerga todas as outras da sua linha, da sua coluna e do seu bloco, e não pode
        repetir o número de nenhuma. Os números que ainda cabem nela são os seus candidatos. Quando
        uma célula enxerga oito números diferentes, sobra um candidato, e ele é a resposta. No único
        oculto, a pergunta é onde um número cabe; no candidato único, é o que cabe em uma célula.
    .tip-1 = Olhe onde uma linha bem cheia cruza uma coluna ou um bloco também cheio.
    .tip-2 = Conte de 1 a 9, pulando os números que a célula enxerga.
    .tip-3 =
        Se sobrar um só número, coloque-o. Com tudo anotado, é simplesmente uma célula com uma nota
        só.

pointing =
    .summary = Dentro de um bloco, um número só cabe em uma linha ou coluna.
    .idea =
        Às vezes, os dois ou três lugares de um número em um bloco ficam todos na mesma linha ou na
        mesma coluna. Você ainda não sabe em qual deles o número está, mas em um deles tem que
        estar. Então ele não pode aparecer em nenhum outro ponto dessa linha ou coluna, e você pode
        removê-lo das notas dela fora do bloco.
    .tip-1 = Destaque um número e percorra os blocos em que ele falta.
    .tip-2 = Procure um bloco em que os candidatos dele fiquem todos em uma linha ou coluna.
    .tip-3 = Siga essa linha ou coluna para fora do bloco e remova o número onde ele aparecer.

claiming =
    .summary = Dentro de uma linha ou coluna, um número só cabe em um bloco.
    .idea =
        É o par apontador ao contrário. Se todos os lugares de um número em uma linha ou coluna
        ficam dentro do mesmo bloco, ele tem que estar em um deles. Como um bloco só tem cada número
        uma vez, você pode removê-lo do resto desse bloco.
    .tip-1 = Destaque um número e percorra as linhas, depois as colunas.
    .tip-2 = Procure uma em que todos os candidatos dele caiam no mesmo bloco.
    .tip-3 = Remova o número das células desse bloco que estão fora dessa linha ou coluna.

naked-pair =
    .summary = Duas células têm os mesmos dois candidatos, e só eles.
    .idea =
        Suponha que duas células da mesma linha, coluna ou bloco só possam ser 3 ou 8. Se uma é 3, a
        outra é 8, e vice-versa. Nos dois casos, o par fica com os dois números, então nenhuma outra
        célula dessa linha, coluna ou bloco pode ser 3 nem 8.
    .tip-1 = Procure células com exatamente duas notas.
    .tip-2 = Para cada uma, procure uma gêmea na mesma linha, coluna ou bloco.
    .tip-3 =
        Remova os dois números das outras células dali. Se as gêmeas estiverem na mesma linha ou
        coluna e também no mesmo bloco, faça isso nos dois.

hidden-pair =
    .summary = Dois números só cabem nas mesmas duas células.
    .idea =
        Suponha que, em uma linha, coluna ou bloco, os números 2 e 7 só caibam nas mesmas duas
        células. Os dois precisam ficar em algum lugar, então ocupam essas células. Nada mais cabe
        ali, e todos os outros candidatos das duas células podem ser removidos. São essas notas a
        mais que escondem o par.
    .tip-1 = Em um bloco, linha ou coluna, conte os lugares de cada número que falta.
    .tip-2 =
        Compare os números que têm exatamente dois lugares. Procure dois que usem as mesmas duas
        células.
    .tip-3 = Deixe esses dois números nas duas células e remova as outras notas.

naked-triple =
    .summary = Três células têm, juntas, só três candidatos.
    .idea =
        Se três células de uma linha, coluna ou bloco têm, juntas, só três candidatos diferentes,
        elas ficam com os três, em alguma ordem. Você pode remover esses números das outras células
        dali. Nenhuma célula precisa ter os três: 1 e 2, 2 e 5, e 1 e 5 também formam um trio.
    .tip-1 = Em uma linha, coluna ou bloco, separe as células com duas ou três notas.
    .tip-2 =
        Pegue duas que, juntas, tenham três números e procure uma terceira que não traga nenhum
        novo.
    .tip-3 = Remova os três números das outras células dessa linha, coluna ou bloco.

hidden-triple =
    .summary = Três números têm, juntos, só três lugares.
    .idea =
        Se três números de uma linha, coluna ou bloco só cabem nas mesmas três células, eles ocupam
        essas células, em alguma ordem. Você pode remover delas todos os outros candidatos. Um
        número não precisa caber nas três: bastam dois lugares, desde que ele não tenha nenhum fora
        delas.
    .tip-1 =
        Escolha uma linha, coluna ou bloco com sete ou mais células vazias. Com menos, um par nu ou
        um trio nu dá o mesmo resultado.
    .tip-2 = Liste os números que só têm dois ou três lugares ali.
    .tip-3 = Ache três que só caibam nas mesmas três células e apague delas todas as outras notas.

x-wing =
    .summary = Em duas linhas ou colunas, um número só cabe nos cantos de um retângulo.
    .idea =
        Suponha que, em duas linhas, um número tenha só dois lugares em cada, e que eles fiquem nas
        mesmas duas colunas. As quatro células formam um retângulo, e o número tem que ocupar dois
        cantos opostos. Nos dois casos, cada coluna tem o número em um dos cantos, então você pode
        removê-lo de todas as outras células delas. Funciona igual trocando linhas por colunas.
    .tip-1 = Destaque um número e ache as linhas em que ele tem exatamente dois lugares.
    .tip-2 =
        Se duas dessas linhas usarem as mesmas colunas, remova o número das outras células dessas
        colunas.
    .tip-3 = Depois, procure do mesmo jeito nas colunas e remova ao longo das linhas.

xy-wing =
    .summary = Seja qual for o valor de uma célula, uma de outras duas terá certo número.
    .idea =
        Pegue uma célula que é 1 ou 2: o pivô. Ele enxerga duas asas, uma com 1 e 9, outra com 2 e
        9. Se o pivô é 1, a primeira asa é 9; se é 2, a segunda é que é. Assim, pelo menos uma asa é
        9, e nenhuma célula que enxergue as duas asas pode ser 9. Uma célula enxerga outra quando as
        duas estão na mesma linha, coluna ou bloco.
    .tip-1 = Olhe só as células com duas notas e teste cada uma como pivô.
    .tip-2 =
        Entre as células que o pivô enxerga, ache duas com um terceiro número em comum: uma com um
        dos números do pivô, outra com o outro.
    .tip-3 = Remova esse terceiro número de toda célula que enxergue as duas asas.

xyz-wing =
    .summary = Um XY-Wing em que o pivô também tem o número das asas.
    .idea =
        Desta vez o pivô tem três candidatos, digamos 1, 2 e 9, e enxerga uma asa com 1 e 9 e outra
        com 2 e 9. Se o pivô é 1 ou 2, uma asa é 9; caso contrário, o próprio pivô é 9. Assim, uma
        das três células é 9, e nenhuma célula que enxergue as três pode ser 9.
    .tip-1 =
        Parta de uma célula com três notas e ache uma asa no bloco dela: uma célula com só duas
        dessas notas.
    .tip-2 =
        Procure na linha e na coluna do pivô, fora do bloco, uma célula com outra dupla dessas três
        notas.
    .tip-3 =
        Pegue o número que as três têm em comum e remova-o das outras células que estão ao mesmo
        tempo nessa linha ou coluna e no bloco do pivô.

swordfish =
    .summary = Em três linhas, um número só cabe nas mesmas três colunas.
    .idea =
        O Swordfish (peixe-espada) é um X-Wing de três linhas. Suponha que todos os lugares de um
        número em três linhas fiquem nas mesmas três colunas. Cada linha precisa do número, e duas
        não podem usar a mesma coluna, então, juntas, elas ocupam as três colunas. Você pode remover
        o número das outras células dessas colunas. Funciona igual trocando linhas por colunas.
    .tip-1 = Destaque um número e ache as linhas em que ele tem dois ou três lugares.
    .tip-2 =
        Procure três delas que usem só três colunas ao todo. Uma linha não precisa usar as três.
    .tip-3 =
        Remova o número dessas colunas nas outras linhas. Depois tente de novo, partindo das
        colunas.

naked-quad =
    .summary = Quatro células têm, juntas, só quatro candidatos.
    .idea =
        O que vale para pares e trios também vale para quatro células. Se quatro células de uma
        linha, coluna ou bloco têm, juntas, só quatro candidatos diferentes, elas ficam com os
        quatro. Você pode remover esses números das outras células dali. Cada célula do quarteto
        pode ter dois deles, três ou os quatro.
    .tip-1 =
        Escolha uma linha, coluna ou bloco com oito ou nove células vazias. Com menos, um par oculto
        ou um trio oculto dá o mesmo resultado.
    .tip-2 =
        Deixe de lado as células com cinco notas ou mais. Entre as outras, procure quatro que só
        usem os mesmos quatro números.
    .tip-3 = Remova esses quatro números das outras células dessa linha, coluna ou bloco.

hidden-quad =
    .summary = Quatro números têm, juntos, só quatro lugares.
    .idea =
        Se quatro números de uma linha, coluna ou bloco só cabem nas mesmas quatro células, eles
        ocupam essas células, e você pode remover delas todos os outros candidatos. É a mais rara de
        todas as técnicas, porque quase sempre um padrão mais simples dá o mesmo resultado. Deixe-a
        por último.
    .tip-1 =
        Olhe só linhas, colunas ou blocos totalmente vazios. Nos demais, um par, trio ou quarteto nu
        dá o mesmo resultado.
    .tip-2 = Liste os números que têm no máximo quatro lugares ali.
    .tip-3 =
        Ache quatro que só caibam nas mesmas quatro células e apague delas todas as outras notas.

simple-colouring =
    .summary = Pinte de duas cores as células ligadas de um número: só uma cor está certa.
    .idea =
        Onde um número tem só dois lugares em uma linha, coluna ou bloco, ele está em exatamente um
        deles. Dê cores diferentes às duas células e faça o mesmo com todo par desse tipo que se
        ligue a elas. O número estará em todas as células de uma cor e em nenhuma da outra. Se duas
        células da mesma cor se enxergam, essa cor inteira é falsa. E uma célula sem cor que enxerga
        as duas cores não pode ter o número.
    .tip-1 =
        Destaque um número e ache as linhas, colunas e blocos em que ele tem exatamente dois
        lugares.
    .tip-2 = Parta de um desses pares e alterne as cores enquanto os pares se ligarem.
    .tip-3 =
        Se duas células da mesma cor se enxergarem, remova o número de todas as dessa cor. Se não,
        remova-o de toda célula que enxergue as duas cores.

xy-chain =
    .summary = Células com dois candidatos forçam umas às outras, em efeito dominó.
    .idea =
        A cadeia XY é um XY-Wing mais longo. Pegue uma célula com dois candidatos, digamos 9 e 4, e
        suponha que ela não seja 9. Então ela é 4, e uma célula de dois candidatos que a enxerga
        perde o 4 e fica com o outro número, e assim por diante. Se isso fizer alguma célula ser 9,
        então a primeira ou a última é 9. Uma célula que enxerga as duas pontas não pode ser 9.
    .tip-1 =
        Tente isto quando muitas células tiverem duas notas. Escolha uma e suponha que um dos dois
        números dela esteja errado.
    .tip-2 =
        Acompanhe o que isso força, passando sempre para uma célula de duas notas que a anterior
        enxergue.
    .tip-3 =
        Quando o número que você descartou reaparecer, remova-o de toda célula que enxergue as duas
        pontas.

skyscraper =
    .summary = Duas linhas ou colunas com dois lugares cada para um número, alinhadas em uma ponta.
    .idea =
        Pegue duas linhas, ou duas colunas, em que um número tenha só dois lugares em cada. Se um
        lugar de uma está alinhado com um lugar da outra, esses dois são a base, e o número não pode
        estar em ambos. Então ele está em pelo menos um dos outros dois, os topos. Uma célula que
        enxerga os dois topos não pode tê-lo.
    .tip-1 = Destaque um número e ache as linhas e colunas em que ele tem exatamente dois lugares.
    .tip-2 =
        Procure duas paralelas que quase formem um X-Wing: uma ponta está alinhada, e a outra, não.
    .tip-3 = Remova o número das células que enxergam as duas pontas desalinhadas.

two-string-kite =
    .summary = Uma linha e uma coluna com dois lugares cada, amarradas em um bloco.
    .idea =
        Um número tem só dois lugares em uma linha e só dois em uma coluna. Um lugar de cada fica no
        mesmo bloco, então o número não pode estar nesses dois ao mesmo tempo. Ele tem que estar em
        pelo menos uma das duas pontas distantes, e a célula que enxerga as duas pontas não pode
        tê-lo.
    .tip-1 = Destaque um número e ache uma linha e uma coluna com exatamente dois lugares cada.
    .tip-2 = Confira se elas se encontram em um bloco, em duas células diferentes.
    .tip-3 = Remova o número da célula que está alinhada com as duas pontas distantes.

empty-rectangle =
    .summary = Um bloco faz um número dobrar a esquina.
    .idea =
        Às vezes, todos os lugares de um número em um bloco ficam em uma linha e uma coluna, o que
        deixa um retângulo de quatro células sem ele. Aí, descartar o número nessa linha o empurra
        para essa coluna. Ache outra coluna com dois lugares para o número, um deles nessa linha. Ou
        ele está no outro lugar, ou está na coluna do bloco, então a célula onde os dois se cruzam
        não pode tê-lo.
    .tip-1 =
        Destaque um número e ache um bloco em que os lugares dele formem uma cruz, um T ou um L.
    .tip-2 =
        Siga um braço para fora do bloco, até cruzar uma linha ou coluna com exatamente dois
        lugares.
    .tip-3 = Remova o número onde o segundo lugar se alinha com o outro braço.

finned-x-wing =
    .summary = Um X-Wing com um ou dois lugares a mais em um bloco.
    .idea =
        Muitas vezes, um X-Wing é estragado por um lugar a mais, a barbatana, perto de um canto. Ou
        o número está na barbatana, ou não está e o X-Wing funciona. Uma célula que o X-Wing
        descartaria e que fica no mesmo bloco que a barbatana perde o número nos dois casos. Isso
        vale mesmo que falte o canto ao lado da barbatana, o que se chama sashimi.
    .tip-1 = Ache uma linha ou coluna com dois lugares para um número, como no X-Wing.
    .tip-2 = Ache uma paralela que combinaria com ela, se não fossem alguns lugares em um bloco.
    .tip-3 = Faça as remoções do X-Wing, mas só dentro desse bloco.

finned-swordfish =
    .summary = Um Swordfish com lugares a mais em um bloco.
    .idea =
        O Swordfish também pode ter barbatana: lugares a mais, todos no mesmo bloco. Se o número não
        está na barbatana, o Swordfish limpa as três linhas ou colunas que o cruzam. Se está, ela
        limpa o próprio bloco. As células que ficam ao mesmo tempo em uma dessas três e nesse bloco
        perdem o número nos dois casos.
    .tip-1 = Destaque um número e escolha três linhas, ou três colunas, com poucos lugares.
    .tip-2 = Confira se três perpendiculares cobrem todos eles, menos alguns em um só bloco.
    .tip-3 = Nesse bloco, remova o número das outras células das perpendiculares.

jellyfish =
    .summary = Um Swordfish de quatro linhas e quatro colunas.
    .idea =
        Se todos os lugares de um número em quatro linhas ficam em quatro colunas, essas linhas põem
        o número uma vez em cada coluna. Nenhuma outra célula das colunas pode tê-lo. O mesmo vale
        trocando linhas por colunas. Uma linha não precisa ter os quatro lugares: dois ou três
        bastam.
    .tip-1 = Escolha um número que apareça no máximo uma vez no tabuleiro.
    .tip-2 =
        Ache quatro linhas, ou quatro colunas, em que os lugares dele fiquem em só quatro
        perpendiculares.
    .tip-3 = Remova o número do resto das perpendiculares.

w-wing =
    .summary = Duas células com o mesmo par, unidas por um dos números dele.
    .idea =
        Duas células têm os mesmos dois candidatos, mas não se enxergam. Em alguma linha, coluna ou
        bloco, um desses números tem só dois lugares, e cada lugar enxerga uma das células. Onde
        quer que ele fique, uma das células o perde e fica com o outro número. Então uma célula que
        enxerga as duas não pode ter esse outro número.
    .tip-1 = Ache duas células com as mesmas duas notas, em linhas, colunas e blocos diferentes.
    .tip-2 =
        Para um dos números, ache uma linha, coluna ou bloco com dois lugares, de modo que cada
        célula enxergue um.
    .tip-3 = Remova o outro número das células que enxergam as duas.

als-xz =
    .summary = ALS-XZ: dois grupos de células, cada um com um número de sobra.
    .idea =
        Um conjunto quase bloqueado é um grupo de células da mesma linha, coluna ou bloco com um
        candidato a mais que o seu total de células. Tire dele qualquer número, e ele terá que usar
        todos os outros. Suponha que certo número não possa estar em dois desses grupos ao mesmo
        tempo, porque todos os lugares dele se enxergam. Então um dos grupos usa todos os seus
        outros números, e qualquer outro número comum aos dois está em um deles. Se dois números
        ligam os grupos desse jeito, cada grupo perde um, e ambos usam todos os outros.
    .tip-1 =
        Comece pelos menores: uma célula com duas notas já é um grupo assim, e duas células com três
        também.
    .tip-2 = Ache dois grupos com um número em comum cujos lugares se enxerguem todos.
    .tip-3 =
        Remova outro número em comum das células que enxergam todos os lugares dele nos dois grupos.

unique-rectangle =
    .summary = Quatro cantos não podem ficar só com os mesmos dois números.
    .idea =
        Quatro células vazias em duas linhas, duas colunas e dois blocos não podem ter só dois
        números: daria para trocar um pelo outro, e um sudoku tem uma única solução. Então, se três
        cantos só têm esse par, o quarto é outro número. Se dois cantos têm só o par, um dos outros
        dois é outro número. Pode ser o único candidato a mais deles, ou um que forme um conjunto nu
        com as células vizinhas. E, se eles precisam ter um número do par, não podem ter o outro.
    .tip-1 = Ache duas células da mesma linha ou coluna com as mesmas duas notas.
    .tip-2 = Complete um retângulo que tenha essas notas e fique em exatamente dois blocos.
    .tip-3 = Remova o que deixaria só esse par nos quatro cantos.

bug =
    .summary = Todas as células têm dois candidatos, menos uma, que tem três.
    .idea =
        Perto do fim, pode acontecer de toda célula vazia ter dois candidatos e de todo número que
        falta ter dois lugares em cada linha, coluna e bloco. Uma posição assim, chamada BUG (do
        inglês “bivalue universal grave”), nunca tem solução única: passar cada célula para o seu
        outro número daria uma segunda. Então, se um só candidato impede o sudoku de cair nela, esse
        candidato está certo.
    .tip-1 = Confira se todas as células vazias têm duas notas, menos uma, com três.
    .tip-2 = Veja qual das notas dela aparece três vezes na linha, na coluna e no bloco.
    .tip-3 = Esse é o número dela, então remova os outros dois.

x-chain =
    .summary = Se não é aqui, é ali: siga um só número pelo tabuleiro.
    .idea =
        Onde um número tem dois lugares em uma linha, coluna ou bloco, descartar um prova o outro: é
        um elo forte. Colocar o número o descarta em todas as células à vista: é um elo fraco. Vá
        alternando forte, fraco, forte, e termine em um elo forte. Se o número não está na primeira
        célula, está na última, então uma célula que enxerga as duas pontas não pode tê-lo. Vizinhas
        na mesma linha ou coluna de um bloco podem contar como um só lugar.
    .tip-1 = Destaque um número e ache as linhas, colunas e blocos com dois lugares para ele.
    .tip-2 = Vá de par em par, sempre que o fim de um enxergar o começo do seguinte.
    .tip-3 = Remova o número das células que enxergam as duas pontas da cadeia.

aic =
    .summary = AIC: uma cadeia que pode mudar de número no caminho.
    .idea =
        A cadeia de inferências alternadas junta a cadeia X e a cadeia XY. Um elo forte é um número
        com dois lugares ou uma célula com dois candidatos. Um elo fraco une dois lugares que se
        enxergam ou dois candidatos da mesma célula. Suponha que o primeiro candidato seja falso e
        alterne os elos: o último será verdadeiro. Tudo o que entra em conflito com as duas pontas é
        falso. Se as pontas entram em conflito entre si, a cadeia é um ciclo, e o mesmo vale para as
        duas pontas de cada elo fraco.
    .tip-1 =
        Comece por uma célula com duas notas, ou por um número com dois lugares, e suponha que uma
        das opções seja falsa.
    .tip-2 =
        Diga “não é este, então é aquele, então não é este, então é aquele”, mudando de número
        dentro de uma célula quando ajudar.
    .tip-3 =
        A cada “então é aquele”, procure uma nota em conflito tanto com ele quanto com o início.

forcing-chain =
    .summary = Todas as opções levam ao mesmo resultado.
    .idea =
        Quando nenhuma cadeia ajuda sozinha, siga várias. Pegue cada candidato de uma célula, ou
        cada lugar de um número em uma linha, coluna ou bloco, e acompanhe o que ele força. Um deles
        está certo, então o que todos descartam é falso. Também funciona ao contrário: se as cadeias
        que saem de um candidato deixam uma célula sem número, ou um número sem lugar, esse
        candidato é falso.
    .tip-1 =
        Escolha uma célula com três notas, ou um número com três lugares, no meio de muitos pares.
    .tip-2 = Acompanhe cada opção com uma cor, enquanto ela forçar números.
    .tip-3 = Remova uma nota que todas as opções descartem.

forcing-net =
    .summary = Acompanhe tudo o que um número força, até um beco sem saída.
    .idea =
        Suponha um candidato e continue resolvendo com únicos ocultos e candidatos únicos, cada qual
        podendo se apoiar em vários anteriores. Se uma célula ficar sem número, ou um número sem
        lugar, o candidato é falso. Nos sudokus mais difíceis de todos, esses passos simples acabam
        antes. Aí uma segunda suposição, dentro da primeira, é refutada do mesmo jeito, e eles
        voltam a aparecer. Isso sempre funciona, e não é chute: só fica o que for provado.
    .tip-1 = Escolha uma nota que forçaria vários números de uma vez.
    .tip-2 = Marque as consequências com cores, sem colocar os números.
    .tip-3 = No beco sem saída, remova a primeira nota, e nada mais.

last-in-cage =
    .summary = A última célula vazia de uma gaiola fica com o resto da soma.
    .idea =
        Uma gaiola é um grupo de células com contorno tracejado, e o numerinho no canto é a soma
        delas. Quando só faltar uma célula, subtraia da soma os números das outras. O que sobrar vai
        na última célula.
    .tip-1 = A cada número que você colocar, dê uma olhada na gaiola dele.
    .tip-2 = Se só uma célula dela ainda estiver vazia, some as outras.
    .tip-3 = Subtraia isso da soma do canto e coloque o resultado.

cage-combination =
    .summary = Só um conjunto de números dá a soma de uma gaiola.
    .idea =
        Nenhum número se repete em uma gaiola, então só há um jeito de chegar a uma soma muito
        pequena ou muito grande. Duas células que somam 4 são 1 e 3, e três que somam 24 são 7, 8 e
        9. Você ainda não sabe a ordem, mas todos os outros números ficam descartados ali. O mesmo
        vale para o que resta de uma gaiola que já tem alguns números.
    .tip-1 = Em duas células, procure as somas 3, 4, 16 e 17. Em três, procure 6, 7, 23 e 24.
    .tip-2 = Selecione uma célula para ver as combinações da gaiola sob o tabuleiro.
    .tip-3 = Se houver só uma, deixe apenas os números dela nas notas da gaiola.

rule-of-45 =
    .summary = Uma linha, coluna ou bloco soma 45, e suas gaiolas somam quase isso.
    .idea =
        Cada linha, coluna e bloco tem os números de 1 a 9, que somam 45. Se as gaiolas ali dentro
        cobrem todas as células menos uma, essa célula vale 45 menos as somas delas. Se as gaiolas
        cobrem tudo e uma célula passa para fora, essa célula vale as somas delas menos 45.
    .tip-1 = Procure uma linha, coluna ou bloco com poucas gaiolas cruzando a borda.
    .tip-2 = Some as gaiolas, levando em conta os números que você já colocou.
    .tip-3 = A diferença para 45 é o número da única célula que sobra dentro ou passa para fora.

cage-candidates =
    .summary = Um candidato sai se o resto da gaiola não consegue completar a soma.
    .idea =
        A maioria das somas pode ser feita de vários jeitos, mas os números de cada um precisam
        caber nas células. Se uma gaiola de soma 10 com duas células não pode mais ter 3 em uma
        delas, não pode ter 7 na outra. Assim, sempre que uma célula perde um candidato, a gaiola
        pode perder uma combinação, e as outras células, a parte que tinham nela.
    .tip-1 = Percorra as combinações de uma gaiola e risque as que as notas dela não permitem.
    .tip-2 = Para cada nota que restar, pergunte o que as outras células teriam que ser.
    .tip-3 = Se isso não for possível, remova a nota.

cage-claim =
    .summary = Uma gaiola precisa de um número, então ele sai do resto da linha, coluna ou bloco.
    .idea =
        Às vezes, todas as combinações de uma gaiola têm um mesmo número: três células que somam 8
        sempre têm um 1. Se os lugares dele na gaiola ficam na mesma linha, coluna ou bloco, ele é
        descartado nas outras células dali. O inverso também vale. Se todos os lugares de um número
        em uma linha, coluna ou bloco ficam na mesma gaiola, as combinações sem esse número são
        descartadas.
    .tip-1 = Procure um número que esteja em todas as combinações que restam a uma gaiola.
    .tip-2 = Veja se os lugares dele na gaiola ficam na mesma linha, coluna ou bloco.
    .tip-3 = Remova-o das outras células dali.

rule-of-45-houses =
    .summary = Duas linhas somam 90, e três blocos, 135.
    .idea =
        A regra do 45 também vale para várias linhas, colunas ou blocos juntos. As gaiolas que
        cruzam a divisa entre dois deles passam a ficar inteiras do lado de dentro e deixam de
        atrapalhar. Se só uma célula sobra dentro ou passa para fora, a diferença dá o número dela.
    .tip-1 =
        Siga uma divisa que atravesse o tabuleiro, ou contorne dois ou três blocos, cortando uma só
        gaiola.
    .tip-2 = Some as gaiolas de um dos lados e conte 45 para cada linha, coluna ou bloco.
    .tip-3 = A diferença é o número da célula que sobra.

cage-split =
    .summary = A regra do 45 corta uma gaiola em duas menores.
    .idea =
        Quando só uma gaiola cruza a borda de algumas linhas, colunas ou blocos, a regra do 45 dá a
        soma da parte que fica dentro. O resto da soma fica fora. Cada parte vira então uma pequena
        gaiola, com bem menos combinações do que a inteira.
    .tip-1 = Procure uma borda que corte uma gaiola grande, e nenhuma outra.
    .tip-2 = Conte 45 para cada linha, coluna ou bloco e subtraia as outras gaiolas de dentro.
    .tip-3 = Trate cada parte como uma gaiola e remova o que não serve para a soma dela.

innies-outies =
    .summary = As poucas células que sobram dentro, ou passam para fora, têm soma conhecida.
    .idea =
        As internas (“innies”) são as células de uma linha, coluna ou bloco que as gaiolas contidas
        ali não cobrem, e as externas (“outies”) são as células das gaiolas que passam para fora. A
        regra do 45 dá a soma de umas ou de outras. Elas funcionam então como uma gaiola não
        desenhada, com uma diferença: duas delas podem ter o mesmo número, se não se enxergarem.
    .tip-1 =
        Procure linhas, colunas ou blocos com duas ou três internas, ou com duas ou três externas.
    .tip-2 = Calcule a soma delas. As muito pequenas ou muito grandes são as que mais revelam.
    .tip-3 = Remova cada nota com a qual as outras células não completariam essa soma.

killer-pair =
    .summary = Duas gaiolas, ou uma gaiola e uma célula, esgotam dois números entre si.
    .idea =
        Duas células que somam 5 são 1 e 4, ou 2 e 3: nos dois casos, elas têm um 1 ou um 2. Suponha
        que uma célula da mesma linha só possa ser 1 ou 2, ou que outra gaiola dali também precise
        de um deles. Então as duas ficam com os dois números, como faz um par nu, e o resto da linha
        os perde.
    .tip-1 = Procure uma gaiola em que restem só duas ou três combinações.
    .tip-2 = Ache dois números tais que toda combinação tenha um deles.
    .tip-3 =
        Procure na mesma linha, coluna ou bloco outra gaiola, ou uma célula, que precise de um
        desses dois.

innie-outie-difference =
    .summary = As células internas superam as externas por uma diferença conhecida.
    .idea =
        Quando há muitas internas e muitas externas, conte algumas das gaiolas que cruzam a borda e
        deixe as outras. A regra do 45 dá então as internas menos as externas. Se uma interna vale 6
        a mais que uma externa, ela é 7, 8 ou 9, e a externa é 1, 2 ou 3. Quando uma delas perder um
        candidato, a outra perde o correspondente.
    .tip-1 =
        Procure uma borda que corte duas ou três gaiolas, cada uma com uma só célula de um dos
        lados.
    .tip-2 =
        Conte 45 para cada linha, coluna ou bloco e subtraia as somas das gaiolas que ficam mais
        dentro do que fora.
    .tip-3 = Remova cada nota que não tenha uma parceira com essa diferença.

law-of-leftovers =
    .summary =
        O que sobra das linhas e o que sobra das regiões ao longo delas têm os mesmos números.
    .idea =
        Duas linhas têm cada número duas vezes, e duas regiões também. Se as duas regiões ficam em
        grande parte nessas linhas, tire todas as células que elas têm em comum. O que sobra das
        linhas precisa ter os mesmos números que o que sobra das regiões. Assim, um número que não
        cabe em uma das sobras também não cabe na outra. O mesmo vale para qualquer quantidade de
        linhas ou colunas.
    .tip-1 =
        Trace uma reta de um lado a outro do tabuleiro e ache as regiões que têm a maioria das
        células de um mesmo lado.
    .tip-2 =
        Marque as células delas que passam da reta e as células de outras regiões que passam no
        sentido oposto.
    .tip-3 = Remova de cada conjunto os números que o outro não pode ter.
