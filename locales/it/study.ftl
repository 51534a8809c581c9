no-game = Nessun sudoku aperto
no-game-help = Prima inizia o apri una partita.
tools-off = Gli strumenti avanzati sono disattivati
tools-off-help = Attivali nelle Impostazioni per vedere tutti i passi.

wrong-digits =
    Alcune tue cifre sono sbagliate, perciò per ora non si può dedurre nulla. Un aiuto ti mostrerà
    quali.

solved = Risolto
solved-help = Ogni cifra è stata dimostrata, senza tirare a indovinare.
hardest = Il più duro
to-hardest = Vai al prossimo tra i passi più difficili

available =
    { $is-solved ->
        [yes] Risolto.
       *[no] { $count ->
                [0] Si prosegue solo con una catena o una rete forzante. Un aiuto te ne mostrerà
                    una.
               *[other] Passi in questa posizione: { $count }.
            }
    }

step = Passo { $number } di { $count }
