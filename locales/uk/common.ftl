nonet = Nonet
sentences = { LIST($sentences, separator: " ") }
titled = { $title }. { $text }
exclaimed = { $title } { $text }
labelled = { $label }: { $name }
numbered = { $number }. { $item }
out-of = { $part } з { $whole }
row-and-column = рядок { $row }, стовпець { $column }

minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ "\u00A0" }с
       *[other]
            { $seconds ->
                [0] { $minutes }{ "\u00A0" }хв
               *[other] { $minutes }{ "\u00A0" }хв { $seconds }{ "\u00A0" }с
            }
    }
