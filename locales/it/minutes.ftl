about = ≈{ "\u00A0" }{ $minutes }{ "\u00A0" }min

i-have =
    { $minutes ->
        [one] Ho { $minutes } minuto
       *[other] Ho { $minutes } minuti
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, il più rapido che c’è

typical-pace =
    I tempi sono quelli di un giocatore medio. Dopo tre vittorie senza aiuti seguiranno il tuo
    ritmo.

own-pace = I tempi seguono il ritmo delle tue ultime partite.
game-kept = La partita in corso resta salvata.
