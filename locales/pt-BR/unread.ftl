on-line = Linha { $line } do texto. { $cause }
not-text =
    Este arquivo não é de texto. Salve o sudoku como texto ou CSV em UTF-8, ou digite os números no
    tabuleiro.
too-large = Isto tem mais de 5{ "\u00A0" }MB, o que é demais para abrir de uma vez.
line-too-long = A linha passa de 64{ "\u00A0" }KB, o limite para um sudoku.
too-deep = A lista tem níveis demais: no máximo 32 colchetes podem estar abertos ao mesmo tempo.
unclear-edges = Não está claro onde a grade começa e termina. Marque as células vazias com 0.
unknown-layout =
    O Nonet não sabe como este arquivo organiza o sudoku. Traga só as pistas, em 81 células ou nove
    linhas.
unsupported-link =
    Este link não contém os números do sudoku. Abra-o e copie os números, ou digite-os no tabuleiro.
damaged-link = O link está danificado ou cortado. Copie-o de novo.
unpacks-too-large = Descompactado, o link passa de 64{ "\u00A0" }KB, o limite para um sudoku.
other-size = Este sudoku é { $size }×{ $size }. O Nonet aceita 4×4, 6×6 e 9×9.
unread-size =
    Este sudoku é { $size }×{ $size }, e o Nonet não consegue lê-lo neste formato. Escreva as
    { $cells } células em uma só linha, com um ponto para cada célula vazia.
row-count = Um sudoku 9×9 tem 9 linhas, e este tem { $count }.

row-length =
    { $cells ->
        [0] A linha { $row } não tem nenhuma célula, e deveria ter 9.
        [one] A linha { $row } tem { $cells } célula em vez de 9.
       *[other] A linha { $row } tem { $cells } células em vez de 9.
    }

foreign-character = “{ $character }” não é um número nem uma célula vazia ({ $place }).
pencil-marks = Uma célula tem vários números ({ $place }). Copie só as pistas.
variant =
    Esta é uma variante ({ $name }). O Nonet aceita sudoku clássico, Killer, irregular e diagonal.
unread-variant =
    Esta é uma variante ({ $name }), e o Nonet não consegue ler as regras dela nesta fonte. Um link
    do f-puzzles ou do SudokuPad traria as regras.

diagonal = diagonal
killer = Killer
jigsaw = irregular
windoku = windoku
thermo = termômetros
anti-knight = anticavalo
samurai = samurai
kenken = KenKen
str8ts = Str8ts
one-diagonal = uma só diagonal
cage-without-sum = gaiola sem soma
no-boxes = sem blocos
anti-king = antirrei
little-killer = little killer
arrows = setas
kropki = Kropki
sandwich = sanduíche
even-odd = par e ímpar
renban = renban
whispers = sussurros
fog = neblina
extra-rules = regras extras
