nonet = Nonet
sentences = { LIST($sentences, separator: " ") }
titled = { $title }. { $text }
exclaimed = { $title } { $text }
labelled = { $label }: { $name }
numbered = { $number }. { $item }
out-of = { $part } von { $whole }
row-and-column = Zeile { $row }, Spalte { $column }

minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ "\u00A0" }s
       *[other]
            { $seconds ->
                [0] { $minutes }{ "\u00A0" }min
               *[other] { $minutes }{ "\u00A0" }min { $seconds }{ "\u00A0" }s
            }
    }
