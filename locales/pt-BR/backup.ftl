on-this-device = Neste aparelho
export-title = Exportar
export-help =
    Suas partidas, estatísticas e ajustes ficam só neste aparelho. Salve tudo em um arquivo, por
    segurança ou para levar a outro aparelho.
export = Exportar arquivo
not-exported = O navegador não conseguiu criar o arquivo.
restore-title = Restaurar
restore-help =
    Recupere tudo de um arquivo que você salvou ou adicione as partidas de outro aparelho. Antes,
    você verá o que há nele.
choose = Escolher backup
preview-title = Restaurar este backup?
now = Agora
after-merging = Juntar
after-replacing = Substituir
unfinished = Partidas em andamento
finished = Partidas concluídas
daily-streak = Melhor sequência diária
exercises = Exercícios resolvidos
collections = Coleções
nothing-new = Este aparelho já tem tudo o que há no backup, então juntar não muda nada.
merge-help = Juntar mantém as partidas e os resultados dos dois, e os ajustes deste aparelho.
replace-warning = Substituir põe o backup no lugar das partidas e dos ajustes deste aparelho.
can-undo = Nos dois casos, dá para desfazer.
merge = Juntar
merged = Backup adicionado.
from-memory =
    Não foi possível ler o armazenamento do navegador, então o arquivo só tem o que está nesta
    janela. Exporte de novo mais tarde.
replace = Substituir
restored = Backup restaurado.
undo-merge = Desfazer a junção
undo-replace = Desfazer a substituição
undone = Desfeito. O que você jogou desde então continua aqui.
nothing-changed = Nada mudou.
exported = Procure { $name } nos seus downloads.
made-on = Feito em { $date }.

moved-on =
    { $count ->
        [one] { $count } partida em andamento avança até o ponto em que está no backup.
       *[other] { $count } partidas em andamento avançam até o ponto em que estão no backup.
    }

too-large = Este arquivo tem mais de 512{ "\u00A0" }MB, grande demais para ser um backup.
not-a-backup = Este arquivo não é um backup do Nonet.
damaged = Este backup está danificado ou incompleto.
newer = Este backup é de uma versão mais nova do Nonet. Atualize o app para restaurá-lo.
newer-save = Este aparelho tem dados de uma versão mais nova do Nonet. Atualize o app primeiro.
no-room =
    O armazenamento do navegador está bloqueado, em uso em outra janela ou sem espaço para este
    backup.
