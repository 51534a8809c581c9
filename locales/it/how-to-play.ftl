rules =
    .title = Regole
    .text =
        Riempi le caselle vuote in modo che ogni riga, colonna e riquadro contenga le cifre da 1 a
        9, una volta ciascuna. Le cifre in grassetto sono gli indizi e non si cambiano; le tue sono
        a colori. Ogni sudoku di Nonet ha una sola soluzione, e non serve mai tirare a indovinare.

row-picture =
    .title = Riga
    .text = Nove caselle in orizzontale

column-picture =
    .title = Colonna
    .text = Nove caselle in verticale

box-picture =
    .title = Riquadro
    .text = Tre caselle per tre

controls =
    .title = Comandi
    .text =
        Tocca una casella, poi una cifra. Il numerino su un tasto dice quante volte va ancora
        scritta quella cifra. Se nessuna casella è selezionata, un tasto evidenzia la sua cifra in
        tutta la griglia. La partita si salva a ogni mossa.

notes =
    Attivale per annotare le cifre che potrebbero andare in una casella. Tenendo premuto un tasto
    scrivi una nota in qualsiasi momento.

all-notes =
    Scrive tutte le cifre possibili nelle caselle ancora senza note, tranne quelle escluse dagli
    aiuti. Con un’impostazione puoi iniziare così ogni partita.

erase = Svuota la casella. Se cancelli subito una cifra rossa, tornano le note che aveva tolto.

undo =
    .title = Annulla e Ripeti
    .text = Vai indietro e avanti tra le tue mosse, anche fino all’inizio. Non ci sono penalità.

pause = Tocca il timer. Si ferma, e la griglia resta nascosta finché non torni.

restart =
    Nel menu. Cancella le tue cifre e le note, ma il tempo e gli errori non si azzerano. Puoi
    annullarlo.

help =
    .title = Se non riesci a proseguire
    .text = Una partita con aiuti conta comunque come vittoria, ma non vale per il miglior tempo.

hint =
    Mostra la prossima mossa in tre fasi: dove guardare, che cosa c’è e perché funziona. Nella prima
    il tastierino resta attivo, così puoi proseguire da te. Se una delle tue cifre è sbagliata,
    l’aiuto te lo dice subito.

check = Nel menu. Ti dice se le cifre scritte finora sono giuste, e conta come un aiuto.

speed =
    .title = Giocare più in fretta
    .text = Qualche modo per risparmiare tocchi, quando ci avrai preso la mano.

digit-first =
    Attivala nelle Impostazioni per scegliere una cifra una volta sola e poi toccare tutte le
    caselle in cui va.

quick-ending =
    Con questa impostazione, quando restano poche caselle e tutte facili compare il pulsante
    Completa. Un doppio tocco su una casella con una sola nota scrive quella cifra.

several-cells =
    .title = Più caselle
    .text =
        Trascina sulle caselle, o cliccale tenendo premuto Ctrl o Cmd, per aggiungere una nota a
        tutte o cancellarle insieme.

colour-cells = Nel menu. I colori ti aiutano a non perdere il filo di un lungo ragionamento.

mistakes =
    .title = Errori
    .text =
        Scegli la modalità prima della partita. Le note non sono mai errori, e annullare una mossa
        non toglie un errore.

unlimited =
    Una cifra ripetuta nella sua riga, colonna o riquadro diventa rossa e conta come errore. Le
    altre cifre sbagliate non sono segnalate, come su carta, a meno che tu non lo chieda nelle
    Impostazioni.

three-lives =
    Ogni cifra è confrontata con la soluzione. Una sbagliata costa una vita, e alla terza la partita
    finisce.

levels =
    .title = Livelli
    .text =
        Il livello di un sudoku dipende dalla tecnica più difficile che richiede. Se è la tua prima
        volta, comincia da Facile.

about-easy =
    Metà griglia è già piena, e c’è sempre una cifra a cui resta un solo posto nel riquadro.

about-medium =
    Aggiunge coppie, coppie puntanti e riduzioni linea-riquadro. Da qui le note cominciano a
    servire.

about-hard = Aggiunge triple, X-Wing e XY-Wing.
about-insane = Aggiunge quadruple, XYZ-Wing, Swordfish, tecnica dei colori e catene.

strategy =
    .title = Strategia
    .text = Sei buone abitudini ti porteranno lontano. Il resto lo trovi in Impara.

scan =
    .title = Esamina i riquadri cifra per cifra
    .text =
        Scegli una cifra e un riquadro in cui manca. Escludi le righe e le colonne che la contengono
        già: spesso resta una sola casella.

start-fullest =
    .title = Parti da dove la griglia è più piena
    .text = Una riga, colonna o riquadro con pochi vuoti lascia poche possibilità.

use-notes =
    .title = Usa le note quando finiscono le cifre facili
    .text = Con le note scritte, saltano all’occhio le coppie e gli schemi più difficili.

keep-tidy =
    .title = Tieni le note in ordine
    .text = Togli una nota appena l’hai esclusa. Una nota superata nasconde il passo successivo.

finish-digit =
    .title = Porta a termine una cifra
    .text =
        Quando un tasto dice che ne resta una, trova la riga e la colonna in cui manca quella cifra.
        Va dove si incrociano.

never-guess =
    .title = Non tirare mai a indovinare
    .text =
        C’è sempre una mossa che puoi dimostrare, e un tentativo sbagliato può venire a galla anche
        venti mosse dopo.
