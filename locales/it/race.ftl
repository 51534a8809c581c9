your-name = Il tuo nome (facoltativo)
you = Tu
nameless = Il tuo amico
named = { $name }
challenges-you = { $name } ti sfida
time-to-beat = Il tempo da battere
lost-after = Ha finito le vite. Risolvilo per vincere.
start = Inizia la sfida
carry-on = Continua la tua partita
bar-help = Una barra sottile sotto la griglia mostra a che punto era chi ti sfida.
clock-waits = Il timer parte quando inizi.

with-three-lives =
    Anche tu hai 3 vite, e conta solo il primo tentativo. Il timer parte quando inizi.

clock-goes-on = Hai già iniziato questo sudoku. Il tuo timer riparte da { $time }.

answers-a-game =
    È la risposta a una partita di { $time }. L’hai giocata tu, su un altro dispositivo o browser?

it-was-mine = Quella partita era mia
own-title = Questa partita è tua
own-help = Invia il link a un amico per sfidarlo.
not-opened = Impossibile aprire la sfida

damaged =
    Il link è incompleto o modificato, perciò la partita del tuo amico non si può leggere. Il sudoku
    però è intatto.

newer =
    Questo link viene da una versione più recente di Nonet. Ricarica per aggiornare, o gioca il
    sudoku senza sfida.

play-alone = Gioca il sudoku
no-hints = senza aiuti
with-lives = ogni cifra verificata
with-marking = cifre sbagliate segnalate
with-all-notes = note automatiche
with-finish = finale automatico
with-position = inizio da una posizione
with-replay = già giocato
progress =
    { $filled ->
        [one] { $name }: { $filled } casella su { $blanks }
       *[other] { $name }: { $filled } caselle su { $blanks }
    }
finished = { $name }: risolto in { $time }
out = { $name }: vite finite
show-progress = Progressi del rivale
you-won-by = Vinci tu per { $gap }
you-won = Vinci tu
rival-won-by = { $name } vince per { $gap }
rival-won = { $name } vince
tie = Parità perfetta
unsolved = Pareggio: vite finite per entrambi
out-of-lives = Vite finite
chart = Caselle riempite nel tempo, nelle due partite
send-answer = Invia la risposta
copy-answer = Copia la risposta
replay = Replay
play-replay = Rivedi le due partite
stop-replay = Metti in pausa il replay
moment = Momento della sfida
score = Tu { $wins } – { $losses } { $name }
about = Il tuo punteggio contro ogni amico
rival-column = Rivale
wins = Vinte
losses = Perse
draws = Pari
races = Ultime sfide
your-turn = Tocca a te
none-title = Ancora nessuna sfida
none-help = Finisci una partita e condividi il risultato. Chi apre il link può sfidarti.
forget-ask = Elimina tutte le sfide
forget-title = Eliminare tutte le sfide?
forget-warning = I punteggi e le partite dei tuoi amici saranno eliminati. Le tue partite restano.
forget = Elimina
