source = Sudoku, link ou código
source-help = Cole um sudoku, link ou imagem, ou digite as pistas no tabuleiro.
paste = Colar
file = Arquivo
clear = Limpar
pasted-text = Texto colado
not-pasted = O navegador bloqueou o acesso à área de transferência. Cole no campo acima.
file-unreadable = Não foi possível ler o arquivo. Escolha-o de novo.
not-shared = O que foi compartilhado não chegou. Salve-o e abra pelo botão Arquivo.
not-opened = Não foi possível abrir “{ $name }”. { $cause }
is-backup = Isto é um backup do Nonet, não um sudoku.
check-backup = Abrir em Backup
previous = Este é o sudoku anterior.
keep = Manter
carry-on = Continuar
start-afresh = Começar do zero
is-solved = Seus números já resolvem o sudoku.
solved = Resolvido
begun = Em andamento
givens-pad = Pistas
blank = Vazia
needs-17 = Um sudoku precisa de pelo menos 17 pistas.
needs-more = Ainda há mais de uma solução. Continue digitando.
unplayable = Não dá para jogar
page = Página
previous-page = Página anterior
next-page = Próxima página
of-pages = de { $count }

puzzles =
    { $count ->
        [0] Nenhum sudoku
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }

givens =
    { $count ->
        [0] { $count } pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }

cages =
    { $count ->
        [0] { $count } gaiolas
        [one] { $count } gaiola
       *[other] { $count } gaiolas
    }

of-kind = { $kind } · { $amount }
hardest-step = Passo mais difícil: { $technique }
