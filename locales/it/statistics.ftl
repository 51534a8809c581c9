wins = Vittorie
losses = Sconfitte
win-rate = Vinte
in-a-row = Vittorie di fila
most-in-a-row = Record di fila
streak = Serie
streak-on-hold = Serie in sospeso
best-streak = Miglior serie
best-time = Miglior tempo
solved = Risolti
kind = Statistiche
regular = Partite normali
daily = Del giorno
times = Tempi delle ultime vittorie
time-axis = Tempo
wins-axis = Vittorie per data
average = Media
record = Record
not-averaged = Non fa media
recent = Partite recenti
show-all = Mostra tutte
no-games = Ancora nessuna partita a questo livello

no-games-help =
    Finiscine una e qui vedrai i tuoi tempi. I sudoku importati o aperti da un link non contano.

no-dailies = Ancora nessun tempo nei sudoku del giorno di questo livello
no-dailies-help = Risolvi il sudoku di oggi, o uno che hai saltato, e qui vedrai il tuo tempo.
to-the-game = Vai a giocare
to-the-calendar = Apri il calendario
reset-ask = Azzera le statistiche
reset-title = Azzerare le statistiche?

reset-warning =
    Perderai per sempre vittorie, sconfitte, migliori tempi e partite recenti di ogni tipo e
    livello. Restano le partite salvate e i risultati dei sudoku del giorno.

reset = Azzera
was-reset = Statistiche azzerate.
play-again = Rigioca
percent = { $rate }%
average-line = Media { $time }

chart =
    Grafico a barre, dalla vittoria più vecchia alla più recente: { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [one] Vittoria
       *[other] Vittorie
    }

losses-label =
    { $count ->
        [one] Sconfitta
       *[other] Sconfitte
    }

mistakes-label =
    { $count ->
        [one] Errore
       *[other] Errori
    }

hints-label =
    { $count ->
        [one] Aiuto
       *[other] Aiuti
    }

won = Vinta
lost = Persa
abandoned = Abbandonata
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }

mistakes =
    { $count ->
        [one] { $count }{ "\u00A0" }errore
       *[other] { $count }{ "\u00A0" }errori
    }

hints =
    { $count ->
        [one] { $count }{ "\u00A0" }aiuto
       *[other] { $count }{ "\u00A0" }aiuti
    }

quicker = Tempi in calo: −{ $percent }%
slower = Tempi in aumento: +{ $percent }%
steady = Tempi stabili
no-trend = Tendenza: servono più vittorie
no-wins = Ancora nessuna vittoria
