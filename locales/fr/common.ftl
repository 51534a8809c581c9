# The no-break space: before : ; ? ! and %, inside « », and between a number and its unit.
-nbsp = { "\u00A0" }

nonet = Nonet
sentences = { LIST($sentences, separator: " ") }
titled = { $title }. { $text }
exclaimed = { $title } { $text }
labelled = { $label }{ -nbsp }: { $name }
numbered = { $number }. { $item }
out-of = { $part } sur { $whole }
row-and-column = ligne { $row }, colonne { $column }

minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }{ -nbsp }s
       *[other] { $seconds ->
                [0] { $minutes }{ -nbsp }min
               *[other] { $minutes }{ -nbsp }min { $seconds }{ -nbsp }s
            }
    }
