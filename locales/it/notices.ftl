dismiss = Chiudi

not-saving =
    Salvataggio non riuscito: la memoria del browser è piena o bloccata. Gioca pure: Nonet
    riproverà.

export = Esporta

not-read =
    Impossibile leggere le partite salvate: la memoria del browser è bloccata o in uso in un’altra
    finestra. Nonet riproverà.

not-migrated =
    Le tue vecchie partite sono al sicuro, ma la parte di Nonet che le apre non è stata scaricata.
    Controlla la connessione e ricarica la pagina.

damaged =
    Una parte del salvataggio è danneggiata e illeggibile. È stata accantonata; il resto è a posto.

newer =
    Una parte del salvataggio viene da una versione più recente di Nonet. Ricarica per aggiornare:
    fino ad allora le modifiche a quella parte non saranno salvate.

game-gone = Quella partita è stata sostituita o eliminata in un’altra finestra.
no-language = La tua lingua non è stata scaricata. Controlla la connessione o ricarica la pagina.

worker-failed =
    Il motore di gioco non si è caricato o si è fermato. Controlla la connessione e riprova.

worker-silent = Il motore di gioco non risponde. Riprova.
worker-outdated = Nonet è stato aggiornato. Ricarica la pagina per continuare.
update-ready = È pronta una nuova versione.
update = Aggiorna
not-downloaded-title = Download non riuscito

not-downloaded =
    Questa parte di Nonet non è stata scaricata. Controlla la connessione e riprova. Se non basta,
    ricarica la pagina.
