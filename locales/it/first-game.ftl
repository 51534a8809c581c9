skip = Salta
start = Proviamo
play-easy = Gioca un sudoku facile
rule-title = Il sudoku ha una sola regola
rule = Ogni riga, colonna e riquadro contiene le cifre da 1 a 9, una volta ciascuna.
row-title = Comincia da una riga
row-point = Questa ha tutte le cifre tranne una.
column-title = Giusto! Ora una colonna
column-point = Il numerino su un tasto dice quante volte va ancora scritta quella cifra.
box-title = Bene! Ora un riquadro
notes-title = Ottimo! Ora le note
hint-title = Dubbi? Chiedi un aiuto
hint = Non serve mai tirare a indovinare. Un aiuto trova la prossima mossa e te la spiega.
hinted-title = Ecco come
done-title = Ora sai giocare!
done = Continua così, casella dopo casella, fino a riempire la griglia. Ti va un sudoku tutto tuo?
wrong-title = Non proprio
guess-title = Non serve indovinare
elsewhere-title = Prima la casella
press-the-missing = Ora premi la cifra che manca.
press-the-other = Premi quella che resta.
try-another = Prova un’altra cifra.
notes-on = Premi Note per annotarle.
notes-off = Disattiva Note per scrivere una cifra.
press-hint = Premi Aiuto.
select = Seleziona la casella { $cell }.
now-selected = Ci serve la casella { $cell }: eccola già selezionata.
press = Ora premi { LIST($digits) }.
enter = Premi { $digit } per scrivere la cifra.
two-missing = Mancano { LIST($missing) }, ma c’è già un { $barred } nella stessa riga di { $cell }.
two-fit = Per ora in { $cell } possono andare sia { LIST($digits, separator: " sia ") }.

only-missing =
    { CAPITAL(FORM($house, "this")) } ha tutte le cifre tranne { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    }.

only-place =
    { COUNT($blockers) ->
        [1] { $digit ->
                [1] L’{ $digit }
                [8] L’{ $digit }
               *[other] Il { $digit }
            } in { LIST($blockers) } lascia
       *[other] { $digit ->
                [1] Gli { $digit }
                [8] Gli { $digit }
               *[other] I { $digit }
            } in { LIST($blockers) } lasciano
    } a questa cifra un solo posto nel riquadro: { $cell }.

repeat = { CAPITAL(FORM($house, "this")) } ha già un { $digit }, in { $twin }.
card-with-house = { $card } { $house }.
