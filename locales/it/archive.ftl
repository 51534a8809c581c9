about = Partite da finire e partite finite da analizzare
none = Ancora nessuna partita

none-help =
    Un sudoku ti aspetta qui finché non lo finisci, e ogni partita finita resta con la sua analisi.

all = Tutti
newer = Più recenti
older = Meno recenti
kept = Le tue partite restano solo su questo dispositivo.
unreadable = Il database del browser è bloccato o non risponde.
clear-ask = Elimina le partite finite
clear-title = Eliminare tutte le partite finite?

clear-warning =
    Perderai per sempre le loro analisi e ciò che mostrano delle tue tecniche. Le statistiche
    restano.

clear-warning-undo =
    Perderai per sempre le loro analisi e ciò che mostrano delle tue tecniche. Le statistiche
    restano, ma non potrai più annullare il ripristino dell’ultimo backup.

clear = Elimina
cleared = Partite finite eliminate.
side-game = { $level } · Fuori statistica
daily = { $level } · Del giorno
range = { $first }–{ $last } di { $count }
