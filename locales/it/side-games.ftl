delete = Elimina
delete-title = Eliminare questa partita?
delete-warning = Perderai le mosse e il tempo. Le statistiche non cambieranno.
deleted = Partita eliminata.
from-collection = { $name }, n.{ "\u00A0" }{ $number }
daily = { $level } · Del giorno, { $date }
progress =
    { $filled ->
        [one] { $filled } casella su { $blanks }
       *[other] { $filled } caselle su { $blanks }
    }
progress-and-time =
    { $filled ->
        [one] { $filled } casella su { $blanks } · { $time }
       *[other] { $filled } caselle su { $blanks } · { $time }
    }
played-on = { $progress } · { $day }
