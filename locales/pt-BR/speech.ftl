cell-name = Linha { $row }, coluna { $column }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = vazia
notes = notas { LIST($digits, separator: " ") }
corner = canto { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = pista
conflict = conflito
wrong = errado
doubtful = duvidoso
whole-row = Linha { $number }: { LIST($cells, separator: ", ") }
whole-column = Coluna { $number }: { LIST($cells, separator: ", ") }
whole-box = Bloco { $number }: { LIST($cells, separator: ", ") }
whole-diagonal = Diagonal { $number }: { LIST($cells, separator: ", ") }
whole-region = Região { $number }: { LIST($cells, separator: ", ") }

notes-on = Notas ativadas
notes-off = Notas desativadas
colours-on = Cores: teclas 1 a 4
colours-off = Paleta fechada
no-colour-chosen = Nenhuma cor escolhida
eraser-on = Borracha ativada
eraser-off = Borracha desativada
no-empty-cell = Não há outra célula vazia
selection-cleared = Seleção desfeita
no-selection = Nenhuma célula selecionada
given-stays = Uma pista não pode mudar
nothing-to-undo = Nada para desfazer
nothing-to-fill = Toda célula vazia já tem notas
chain-ended = Cadeia encerrada
no-candidate = Não é candidato aqui
too-many-links = Elos demais
nothing-to-return-to = Não há para onde voltar
nothing-to-redo = Nada para refazer
link-from = Elo a partir de { $candidate }
highlighted = { $digit } em destaque
highlight-cleared = Destaque removido
selected = Células selecionadas: { $count }

hint-closed = Dica fechada
offer = { $words } Aperte Enter: { $label }.

won = Resolvido em { $time }
lost = Erro. Sem vidas: partida perdida
entered = Colocado: { $contents }
repeats = { $contents } se repete. { $mistakes }
wrong-sum = { $contents } deixa a gaiola com a soma errada. { $mistakes }
is-wrong = { $contents } está errado. { $lives }

note-changed =
    { $is-added ->
        [yes] Nota { LIST($digits, separator: " ") } adicionada
       *[no] Nota { LIST($digits, separator: " ") } removida
    }

corner-changed =
    { $is-added ->
        [yes] Nota de canto { LIST($digits, separator: " ") } adicionada
       *[no] Nota de canto { LIST($digits, separator: " ") } removida
    }

colour-removed = Cor removida
link-removed = Elo removido
bookmark-set = Marcador colocado
erased = Apagado
filled = Notas preenchidas
restarted = De volta ao início

returned = De volta ao marcador
position-opened = Posição aberta
hint-applied = Dica aplicada
undone = Desfeito
redone = Refeito
changed-link = { $what }. { $link }
changed-cells = { $what }. Células alteradas: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Outras células alteradas: { $others }
    }
