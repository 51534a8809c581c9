photo = Foto
pasted = Imagem colada
reading = Lendo…
straightened = A grade da imagem, endireitada
whole = A imagem inteira
correct = Está certo
next-doubt = Próxima
make-mine = É meu
make-given = É pista
has-entries = Os seus números devem estar coloridos.
adjust = Cantos
drag-corners = Arraste os quatro círculos até os cantos da grade.
drag-to-another = Se a imagem tiver outro sudoku, arraste os quatro círculos até os cantos dele.
read = Ler

summary =
    { $doubts ->
        [0] Nenhuma célula duvidosa.
        [one] Confira { $doubts } célula com{ "\u00A0" }“?”.
       *[other] Confira { $doubts } células com{ "\u00A0" }“?”.
    }

corner = Canto { $number }. Use as setas para movê-lo.
questions = Confira uma célula
mend = Conferir as células
count = { $number } de { $total }
is-it = Isto é um { $digit }?
is-it-empty = Esta célula está vazia?
are-these-notes = São apenas notas?

are-the-notes =
    { COUNT($notes) ->
        [1] A única nota é { LIST($notes) }?
       *[other] As notas são { LIST($notes) }?
    }

yes = Sim
otherwise = Se não, o que há na célula?
choose-notes = Escolha as notas e depois aperte Sim.
whose = O que há na célula
given = Pista
mine = Meu
notes = Notas
regions-seen = A imagem mostra regiões irregulares. Confira se as do tabuleiro são iguais.
diagonals = Diagonais
diagonals-seen = Elas aparecem na imagem. Desative se forem só enfeite.
diagonals-unseen = Não aparecem na imagem. Ative se o sudoku tiver essa regra.
too-many-bytes = Esta imagem tem mais de 100{ "\u00A0" }MB.
too-many-pixels = Esta imagem tem mais de 250 megapixels.
undecodable = O navegador não consegue abrir esta imagem. Tente um arquivo JPEG, PNG ou WebP.
no-grid = Nenhuma grade inteira foi encontrada nesta imagem.
no-digits = Não foi possível ler nenhum número nesta grade.
other-size = Esta grade é { $side }×{ $side }. O Nonet lê 9×9, 6×6 e 4×4.
too-much-memory =
    Abrir esta imagem exigiria cerca de { $megabytes }{ "\u00A0" }MB de memória, e o limite é
    500{ "\u00A0" }MB. Recorte-a ou faça uma captura de tela dela.
cages =
    Este é um sudoku Killer, e não dá para ler as gaiolas em uma imagem. Cole o link ou o texto
    dele.
regions =
    Este é um sudoku irregular, mas não foi possível distinguir as regiões. Tire uma foto mais
    nítida, bem de cima, ou cole o link dele.
