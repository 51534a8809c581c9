source = Sudoku, link o codice
source-help = Incolla qui sudoku, link o screenshot, o scrivi gli indizi nella griglia.
paste = Incolla
file = File
clear = Svuota
pasted-text = Testo incollato
not-pasted = Il browser ha bloccato l’accesso agli appunti. Incolla nel campo qui sopra.
file-unreadable = Impossibile leggere il file. Sceglilo di nuovo.
not-shared = Ciò che hai condiviso non è arrivato. Salvalo e aprilo con File.
not-opened = Impossibile aprire «{ $name }». { $cause }
is-backup = Questo è un backup di Nonet, non un sudoku.
check-backup = Apri in Backup
previous = Questo è il sudoku precedente.
keep = Tienilo
carry-on = Continua
start-afresh = Da capo
is-solved = Le tue cifre lo risolvono già.
solved = Risolto
begun = In corso
givens-pad = Indizi
blank = Vuota
needs-17 = Un sudoku richiede almeno 17 indizi.
needs-more = Per ora ha più di una soluzione. Continua a scrivere.
unplayable = Non giocabile
page = Pagina
previous-page = Pagina precedente
next-page = Pagina successiva
of-pages = di { $count }
puzzles = { $count } sudoku

givens =
    { $count ->
        [one] { $count } indizio
       *[other] { $count } indizi
    }

cages =
    { $count ->
        [one] { $count } gabbia
       *[other] { $count } gabbie
    }

of-kind = { $kind } · { $amount }
hardest-step = Passo più difficile: { $technique }
