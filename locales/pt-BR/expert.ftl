tools = Recursos avançados
tools-help = Notas de canto, seis cores, elos entre candidatos e um marcador.
offer = Recursos avançados: notas de canto, cores e cadeias.
turn-on = Ativar
in-middle = Notas de centro no meio
in-middle-help = Se desativado, cada uma tem seu lugar, a menos que a célula tenha notas de canto.
labels = Coordenadas
labels-help = Numera as linhas e colunas, e as dicas citam as células como r5c9.
sudokupad = Teclas do SudokuPad
sudokupad-help = Z, X, C e V escolhem o modo, e Shift escreve uma nota de canto.
pairs = Destacar células com dois candidatos
pairs-on = Células com dois candidatos em destaque
pairs-off = Destaque removido
patterns = Texturas nas cores
patterns-help = No alto contraste, elas sempre aparecem.
mode = Modo de entrada
next-link = Tipo do próximo elo
links = Elos
check-chain = Conferir cadeia
clear-links = Limpar elos
set-bookmark = Pôr marcador
to-bookmark = Ir ao marcador

no-links = Primeiro desenhe uma cadeia: no modo Elo, escolha uma célula e aperte um candidato dela.
ruled-out = O elo que sai do { $digit } na { $place } não vale: essa célula já enxerga esse número.
unrelated = O elo entre { $one } e { $other } não vale: um não descarta o outro.
third-candidate =
    O elo forte entre { $one } e { $other } na { $place } não vale: essa célula tem uma terceira
    nota.
third-place =
    O elo forte do { $digit } { FORM($house, "in") } não vale: o número tem um terceiro lugar ali.
no-removal = Todos os elos valem, mas nenhum candidato enxerga as duas pontas fortes da cadeia.
misled =
    A cadeia descartaria o { LIST($digits, separator: ", o ", last: " e o ") } por engano: há um
    erro nos seus números ou nas suas notas.

removes =
    { COUNT($digits) ->
        [1] A cadeia vale e descarta o número { LIST($digits) } onde ele está em vermelho.
       *[other] A cadeia vale e descarta os números { LIST($digits) } onde eles estão em vermelho.
    }

spoken-verdict = { $verdict } { LIST($places, separator: "; ") }
apply = Remover

position = Copiar esta posição
position-link = Link com minhas notas
givens = Pistas
digits = Números atuais
pencil-marks = Candidatos
position-help = Para um amigo, um fórum ou outro programa.
replace-title = Abrir esta posição?
replace-warning =
    Você já começou este sudoku. A nova posição ficará no lugar da sua, e Desfazer traz a sua de
    volta.
replace = Substituir
not-opened = A posição não abriu
damaged =
    A posição deste link está danificada: veio cortada ou com um caractere errado. Peça o link de
    novo.
newer = A posição deste link é de uma versão mais nova do Nonet. Atualize o app para abri-la.
puzzle-alone = Jogar sem ela
