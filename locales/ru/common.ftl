nonet = Nonet
sentences = { LIST($sentences, separator: " ") }
titled = { $title }. { $text }
exclaimed = { $title } { $text }
labelled = { $label }: { $name }
numbered = { $number }. { $item }
out-of = { $part } из { $whole }
row-and-column = строка { $row }, столбец { $column }

minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ "\u00A0" }с
       *[other]
            { $seconds ->
                [0] { $minutes }{ "\u00A0" }мин
               *[other] { $minutes }{ "\u00A0" }мин { $seconds }{ "\u00A0" }с
            }
    }
