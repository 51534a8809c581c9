nothing-here = A questo indirizzo non c’è nulla
nothing-here-help = È incompleto o scritto male, oppure indica un giorno o un passo che non esiste.
afresh = Riapri la pagina da capo
