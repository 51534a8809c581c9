sudoku = Sudoku
board = Tabuleiro de sudoku
time = Tempo
daily = Diário
daily-level = { daily } · { $level }
daily-killer = Killer diário
mistakes = Erros { $count }
lives-left = Vidas: { $left } de { $lives }

pad = Números e ferramentas
undo = Desfazer
redo = Refazer
erase = Apagar
notes = Notas
all-notes = Anotar tudo
hint = Dica
finish = Concluir
clear-colours = Limpar
done = Pronto

key =
    { $remaining ->
        [0] { $digit }, não falta nenhum
        [one] { $digit }, falta { $remaining }
       *[other] { $digit }, faltam { $remaining }
    }

colour-key = { $number }, { $colour }

classic = Clássico
newspaper = Jornal
killer = Killer
jigsaw = Irregular
diagonal = Diagonal
mini-6 = 6×6
mini-4 = 4×4
kind-and-level = { $kind } · { $level }

easy = Fácil
medium = Médio
hard = Difícil
insane = Insano
beyond-insane = Superinsano

unlimited = Sem limite
three-lives = 3 vidas

green = verde
purple = roxo
orange = laranja
teal = turquesa
pink = rosa
grey = cinza
