killer =
    .first = Os números de uma gaiola tracejada somam o valor escrito no canto dela.
    .second = Nenhum número se repete na gaiola.
    .third = Cada linha, coluna e bloco continua tendo todos os números, sem repetir.

jigsaw =
    .first = Os traços grossos formam regiões, que substituem os blocos.
    .second = Cada região tem todos os números, sem repetir.
    .third = Cada linha e cada coluna também.

diagonal =
    .first = Duas diagonais coloridas vão de um canto a outro.
    .second = Cada diagonal tem todos os números, sem repetir.
    .third = As outras regras continuam iguais.

mini-6 =
    .first = Coloque os seis em cada linha.
    .second = Coloque os seis em cada coluna.
    .third = Coloque os seis dentro dos traços grossos. Não vale repetir!

mini-4 =
    .first = Coloque os quatro em cada linha.
    .second = Coloque os quatro em cada coluna.
    .third = Coloque os quatro dentro dos traços grossos. Não vale repetir!

understood = Entendi

other-kinds =
    .title = Outros tipos
    .text =
        Escolha um tipo na tela inicial. A regra dele aparece na primeira vez e fica sempre no menu
        da partida. No Killer, selecione uma célula para ver as combinações da gaiola e toque em uma
        delas para riscá-la. Selecione várias células para ver quanto somam.
