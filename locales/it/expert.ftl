tools = Strumenti avanzati
tools-help = Note d’angolo, sei colori, legami tra candidati e un segnalibro.
offer = Strumenti avanzati: note d’angolo, colori, catene.
turn-on = Attiva
in-middle = Note raccolte al centro
in-middle-help = Altrimenti ognuna ha il suo posto, a meno che la casella abbia note d’angolo.
labels = Coordinate
labels-help = Numera righe e colonne, e negli aiuti indica le caselle come r5c9.
sudokupad = Tasti di SudokuPad
sudokupad-help = Z, X, C e V scelgono la modalità, e Maiusc scrive una nota d’angolo.
pairs = Evidenzia le caselle con due candidati
pairs-on = Caselle con due candidati evidenziate
pairs-off = Evidenziazione tolta
patterns = Trame sui colori
patterns-help = Con il contrasto elevato ci sono sempre.
mode = Modalità
next-link = Tipo del prossimo legame
links = Legami
check-chain = Verifica catena
clear-links = Togli legami
set-bookmark = Metti segnalibro
to-bookmark = Al segnalibro

no-links =
    Prima traccia una catena: in modalità Legame, scegli una casella e premi un suo candidato.

ruled-out =
    Il legame che parte da { $digit } ({ $place }) non regge: quella casella vede già questa cifra.

unrelated =
    Il legame tra { $one } e { $other } non regge: nessuno dei due candidati esclude l’altro.

third-candidate =
    Il legame forte tra { $one } e { $other } ({ $place }) non regge: quella casella ha una terza
    nota.

third-place =
    Il legame forte della cifra { $digit } { FORM($house, "in") } non regge: lì ha un terzo posto.

no-removal =
    Tutti i legami reggono, ma nessun candidato vede entrambi gli estremi forti della catena.

misled =
    La catena escluderebbe a torto { COUNT($digits) ->
        [1] la cifra
       *[other] le cifre
    } { LIST($digits) }: c’è un errore in ciò che hai scritto o annotato.

removes =
    { COUNT($digits) ->
        [1] La catena regge, ed esclude la cifra { LIST($digits) } dove è in rosso.
       *[other] La catena regge, ed esclude le cifre { LIST($digits) } dove sono in rosso.
    }

spoken-verdict = { $verdict } { LIST($places, separator: "; ") }
apply = Togli
position = Copia posizione
position-link = Link con le note
givens = Indizi
digits = Cifre attuali
pencil-marks = Candidati
position-help = Per un amico, un forum o un altro risolutore.
replace-title = Aprire questa posizione?

replace-warning =
    Hai già iniziato questo sudoku. La nuova posizione prenderà il posto della tua, che puoi riavere
    con Annulla.

replace = Sostituisci
not-opened = Posizione non aperta

damaged =
    La posizione in questo link è danneggiata: è incompleta o ha un carattere sbagliato. Fatti
    rimandare il link.

newer =
    La posizione in questo link viene da una versione più recente di Nonet. Aggiorna l’app per
    aprirla.

puzzle-alone = Gioca senza la posizione
