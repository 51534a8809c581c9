title = Teclado
others = Demais teclas
introduction =
    Dá para jogar uma partida inteira sem o mouse. As teclas funcionam em qualquer layout.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Mover

extend =
    .keys = Shift + ← ↑ ↓ →
    .action = Selecionar várias células

next-empty =
    .keys = E | Shift + E
    .action = Célula vazia seguinte ou anterior

digit =
    .keys = 1–9
    .action = Colocar um número

note =
    .keys = Shift + 1–9
    .action = Adicionar ou remover uma nota

erase =
    .keys = Backspace | Delete | 0
    .action = Apagar

note-mode =
    .keys = N
    .action = Modo de notas

all-notes =
    .keys = F
    .action = Anotar tudo

palette =
    .keys = P
    .action = Colorir células, com 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Desfazer

redo =
    .keys = Y | Ctrl/Cmd + Shift + Z
    .action = Refazer

hint =
    .keys = H
    .action = Abrir uma dica ou a próxima etapa dela

proof =
    .keys = ← | →
    .action = Percorrer uma demonstração longa

confirm =
    .keys = Enter
    .action = Aplicar a dica ou colocar o número escolhido

cancel =
    .keys = Esc
    .action = Fechar a dica ou limpar a seleção

read-out =
    .keys = R | C | B
    .action = Ler a linha, a coluna ou o bloco (leitores de tela)

menu =
    .keys = M
    .action = Menu

help =
    .keys = F1 | ?
    .action = Esta lista

next-mode =
    .keys = Espaço | Shift + Espaço
    .action = Modo seguinte ou anterior

mode =
    .keys = X | N | V | L
    .action = Canto, Centro, Cor ou Elo

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Nota de centro

corner-mark =
    .keys = Alt + 1–9
    .action = Nota de canto

colour =
    .keys = Ctrl/Cmd + Shift + 1–6
    .action = Cor

colour-target =
    .keys = 7 | 8
    .action = Em Cor: células inteiras ou a nota cujo número você apertar em seguida

link =
    .keys = 1–9
    .action = Em Elo: começar ou continuar uma cadeia

link-kind =
    .keys = Shift + L
    .action = Tornar o próximo elo forte ou fraco

check-chain =
    .keys = K
    .action = Conferir a cadeia

pairs =
    .keys = G
    .action = Destacar células com dois candidatos

bookmark =
    .keys = T | Shift + T
    .action = Pôr o marcador ou voltar a ele

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Número, Canto, Centro, Cor ou Elo

sudokupad-corner-mark =
    .keys = Shift + 1–9
    .action = Nota de canto

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Desfazer

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Refazer

sudokupad-read-out =
    .keys = R | Shift + C | B
    .action = Ler a linha, a coluna ou o bloco (leitores de tela)
