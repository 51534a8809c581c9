of-link = Este link não abre um sudoku. { $cause }
empty = Está vazio, então não há o que abrir.
no-puzzle =
    Nenhum sudoku encontrado. O Nonet lê uma grade em uma ou várias linhas, um código ou um link.
damaged-code = O código do sudoku está danificado: há um caractere errado, faltando ou sobrando.
newer-code = O código do sudoku é de uma versão mais nova do Nonet. Atualize o app para abri-lo.
no-solution = O sudoku não tem solução. Confira se os números foram copiados corretamente.
solved = Esta grade já está resolvida: não há célula vazia.
cell-count = Um sudoku 9×9 tem 81 células, e este tem { $count }.
repeat-in-row =
    O número { $digit } se repete na linha { $row }, nas colunas { $first } e { $second }.
repeat-in-column =
    O número { $digit } se repete na coluna { $column }, nas linhas { $first } e { $second }.
repeat-within = O número { $digit } se repete { $within }: na { $first } e na { $second }.
in-box = no bloco { $number }
in-oblong-box = em um bloco
in-region = em uma região
in-cage = em uma gaiola
on-diagonal = em uma diagonal
too-few-givens = Poucas pistas: { $count }. Um sudoku precisa de pelo menos 17.
multiple-solutions =
    O sudoku tem mais de uma solução: elas diferem na { $place }. Talvez falte uma pista.
too-many-guesses = Verificar este sudoku demora demais. Talvez falte uma pista ou uma gaiola.
unknown-rule = O sudoku tem uma regra que o Nonet não conhece.
wrong-regions = Cada região deve ser uma peça só, com tantas células quanto uma linha.
unreadable-cage = Não dá para ler uma gaiola: ela precisa de uma soma e de células do tabuleiro.
large-digit = Um número é grande demais para o tabuleiro ({ $place }).
caged-twice = Uma célula aparece duas vezes nas gaiolas ({ $place }).
cage-sum = Uma gaiola tem soma impossível ({ $place }).
