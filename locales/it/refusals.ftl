of-link = Questo link non apre un sudoku. { $cause }
empty = È vuoto: non c’è nulla da aprire.
no-puzzle = Nessun sudoku trovato. Nonet legge una griglia su una o più righe, un codice o un link.
damaged-code = Il codice del sudoku è danneggiato: un carattere è sbagliato, mancante o di troppo.

newer-code =
    Il codice del sudoku viene da una versione più recente di Nonet. Aggiorna l’app per aprirlo.

no-solution = Il sudoku non ha soluzione. Controlla che le cifre siano copiate bene.
solved = Questa griglia è già risolta: non ha caselle vuote.
cell-count = Un sudoku 9×9 ha 81 caselle, e questo ne ha { $count }.

repeat-in-row =
    La cifra { $digit } si ripete nella riga { $row }, alle colonne { $first } e { $second }.

repeat-in-column =
    La cifra { $digit } si ripete nella colonna { $column }, alle righe { $first } e { $second }.

repeat-within = La cifra { $digit } si ripete { $within }: alla { $first } e alla { $second }.
in-box = nel riquadro { $number }
in-oblong-box = in un riquadro
in-region = in una regione
in-cage = in una gabbia
on-diagonal = su una diagonale
too-few-givens = Troppo pochi indizi: { $count }. Ne servono almeno 17.

multiple-solutions =
    Il sudoku ha più soluzioni, che differiscono alla { $place }. Forse manca un indizio.

too-many-guesses =
    La verifica del sudoku richiede troppo tempo. Forse manca un indizio o una gabbia.

unknown-rule = Il sudoku ha una regola che Nonet non conosce.
wrong-regions = Ogni regione deve essere tutta d’un pezzo, con tante caselle quante una riga.
unreadable-cage = Una gabbia è illeggibile: servono una somma e caselle della griglia.
large-digit = Una cifra è troppo grande per la griglia ({ $place }).
caged-twice = Una casella compare due volte nelle gabbie ({ $place }).
cage-sum = Una gabbia ha una somma impossibile ({ $place }).
