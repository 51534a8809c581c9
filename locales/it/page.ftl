app-name = Nonet Sudoku

description =
    Il sudoku in cui non serve mai indovinare. Funziona offline, senza account, pubblicità né
    tracciamento.

screenshot-play = Una partita con le note, su un telefono
screenshot-hint = Un aiuto disegnato sulla griglia e spiegato
screenshot-wide = Una partita con il tema scuro, su uno schermo largo
loading = Caricamento…
reload = Ricarica
not-loaded-title = Nonet non si è caricato
not-loaded = Controlla la connessione e riprova. Le partite salvate sono al sicuro.
unsupported-title = Qui Nonet non può funzionare
unsupported = Richiede WebAssembly. Aggiorna il browser, o consentilo per questo sito.
crashed-title = Qualcosa è andato storto
crashed = Nonet ha dovuto fermarsi. Ricarica per riprendere dall’ultima mossa salvata.
outdated-title = Aggiorna il browser
outdated = Nonet richiede almeno Safari o iOS 16, Chrome 105 o Firefox 115.
