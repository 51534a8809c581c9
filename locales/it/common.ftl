nonet = Nonet
sentences = { LIST($sentences, separator: " ") }
titled = { $title }. { $text }
exclaimed = { $title } { $text }
labelled = { $label }: { $name }
numbered = { $number }. { $item }
out-of = { $part } su { $whole }
row-and-column = riga { $row }, colonna { $column }

minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ "\u00A0" }s
       *[other] { $seconds ->
                [0] { $minutes }{ "\u00A0" }min
               *[other] { $minutes }{ "\u00A0" }min { $seconds }{ "\u00A0" }s
            }
    }
