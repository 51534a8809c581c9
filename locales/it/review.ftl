no-game = Ancora nessuna partita da analizzare

no-game-help =
    Finisci una partita, vinta o persa, e qui potrai rivederla e scoprire dove se n’è andato il
    tempo.

not-here = Questa partita non c’è

not-here-help =
    Le partite restano solo nel browser in cui sono state giocate. Questa è stata eliminata, o viene
    da un altro browser.

digits-axis = Cifre trovate
timeline = Cronologia
replay = Rivedi
stop = Pausa
previous-move = Mossa precedente
next-move = Mossa successiva
mistakes = Errori
unnoticed = Non segnalati

unnoticed-help =
    Una cifra sbagliata che non viola ancora nessuna regola non diventa rossa, perciò nei risultati
    non conta come errore.

hints = Aiuti
stall = Stalli
go-to-next = Va al successivo
stalls = I momenti di stallo
wrong-entry = Prima cifra sbagliata
no-wrong-entry = Nessuna: tutte le cifre che hai scritto erano giuste.
hardest-step = Il passo più difficile della partita
