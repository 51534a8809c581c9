on-this-device = Su questo dispositivo
export-title = Esporta

export-help =
    Partite, statistiche e impostazioni restano solo su questo dispositivo. Salvale in un file per
    tenerle al sicuro o per spostarle su un altro dispositivo.

export = Esporta in un file
not-exported = Il browser non è riuscito a creare il file.
restore-title = Ripristina

restore-help =
    Recupera tutto da un file che hai salvato, o aggiungi le partite di un altro dispositivo. Prima
    vedrai che cosa contiene.

choose = Scegli un backup
preview-title = Ripristinare questo backup?
now = Ora
after-merging = Uniti
after-replacing = Sostituiti
unfinished = Partite in corso
finished = Partite finite
daily-streak = Miglior serie di giorni
exercises = Esercizi risolti
collections = Raccolte
nothing-new = Il suo contenuto è già tutto su questo dispositivo: unire non cambia nulla.

merge-help =
    Unendo, tieni le partite e i risultati di entrambi, e le impostazioni di questo dispositivo.

replace-warning =
    Sostituendo, il backup prende il posto delle partite e delle impostazioni di questo dispositivo.

can-undo = In entrambi i casi puoi annullare.
merge = Unisci
merged = Backup unito.

from-memory =
    Non è stato possibile leggere la memoria del browser, perciò il file contiene solo i dati di
    questa finestra. Esporta di nuovo più tardi.

replace = Sostituisci
restored = Backup ripristinato.
undo-merge = Annulla l’ultima unione
undo-replace = Annulla l’ultima sostituzione
undone = Annullato. Ciò che hai giocato nel frattempo è ancora qui.
nothing-changed = Non è cambiato nulla.
exported = Cerca { $name } tra i download.

# No article before a date: it would be “l’” on the 8th and the 11th.
made-on = Data del backup: { $date }.

moved-on =
    { $count ->
        [one] Una partita in corso avanza fino al punto salvato nel backup.
       *[other] { $count } partite in corso avanzano fino al punto salvato nel backup.
    }

too-large = Questo file supera i 512 MB: è troppo grande per essere un backup.
not-a-backup = Questo file non è un backup di Nonet.
damaged = Questo backup è danneggiato o incompleto.
newer = Questo backup viene da una versione più recente di Nonet. Aggiorna l’app per ripristinarlo.
newer-save = Questo dispositivo ha dati di una versione più recente di Nonet. Prima aggiorna l’app.

no-room =
    La memoria del browser è bloccata, è in uso in un’altra finestra o non ha spazio per questo
    backup.
