skip = Pular
start = Vamos tentar
play-easy = Jogar no nível Fácil
rule-title = O sudoku tem uma regra só
rule = Cada linha, coluna e bloco tem os números de 1 a 9, sem repetir.
row-title = Comece por uma linha
row-point = Nesta aqui, só falta um número.
column-title = Isso! Agora, uma coluna
column-point = O numerinho de cada tecla mostra quantos ainda faltam.
box-title = Boa! Agora, um bloco
notes-title = Ótimo! Agora, as notas
hint-title = Travou? Peça uma dica
hint = Você nunca precisa chutar. A dica encontra e explica a próxima jogada.
hinted-title = Veja como
done-title = Você já sabe jogar!
done = Siga assim, célula por célula, até completar o tabuleiro. Que tal um sudoku só seu?
wrong-title = Não é esse
guess-title = Não precisa chutar
elsewhere-title = Primeiro, a célula
press-the-missing = Agora aperte o número que falta.
press-the-other = Aperte o que sobrou.
try-another = Tente outro número.
notes-on = Aperte Notas para anotar os dois.
notes-off = Desative Notas para colocar um número.
press-hint = Aperte Dica.
select = Selecione a célula { $cell }.
now-selected = Precisamos da célula { $cell }, então ela já foi selecionada.
press = Agora aperte { LIST($digits) }.
enter = Aperte { $digit } para colocá-lo.
two-missing =
    Nele faltam { LIST($missing) }, mas o { $barred } já está na mesma linha que { $cell }.
two-fit = Por enquanto, { LIST($digits) } cabem em { $cell }.
only-missing = { CAPITAL(FORM($house, "this")) } tem todos os números, menos o { $digit }.
only-place =
    Com o { $digit } em { LIST($blockers) }, só resta um lugar para o { $digit } neste bloco:
    { $cell }.
repeat = { CAPITAL(FORM($house, "this")) } já tem um { $digit }, em { $twin }.
card-with-house = { $card } { $house }.
