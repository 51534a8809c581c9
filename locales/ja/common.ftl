nonet = Nonet
sentences = { LIST($sentences, separator: "") }
titled = { $title }。{ $text }
exclaimed = { $title }{ $text }
labelled = { $label }：{ $name }
numbered = { $number }．{ $item }
out-of = { $part }/{ $whole }
row-and-column = { $row }行{ $column }列
minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }秒
       *[other]
            { $seconds ->
                [0] { $minutes }分
               *[other] { $minutes }分{ $seconds }秒
            }
    }
