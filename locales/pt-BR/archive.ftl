about = Partidas para terminar e partidas para analisar
none = Nenhuma partida ainda
none-help =
    Cada sudoku espera aqui até você terminar, e toda partida concluída fica guardada com sua
    análise.
all = Todas
newer = Mais recentes
older = Mais antigas
kept = Suas partidas ficam só neste aparelho.
unreadable = O banco de dados do navegador está bloqueado ou não responde.
clear-ask = Excluir partidas concluídas
clear-title = Excluir todas as partidas concluídas?
clear-warning =
    Isso exclui as análises e o que elas mostram das suas técnicas, e não pode ser desfeito. Suas
    estatísticas são mantidas.
clear-warning-undo =
    Isso exclui as análises e o que elas mostram das suas técnicas, e não pode ser desfeito. Suas
    estatísticas são mantidas, mas você não poderá mais desfazer a restauração do último backup.
clear = Excluir
cleared = As partidas concluídas foram excluídas.
side-game = { $level } · Avulsa
daily = { $level } · Diário
range = { $first }–{ $last } de { $count }
