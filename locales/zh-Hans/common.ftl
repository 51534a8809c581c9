nonet = Nonet
sentences = { LIST($sentences, separator: "") }
titled = { $title }。{ $text }
exclaimed = { $title }{ $text }
labelled = { $label }：{ $name }

# The space keeps the number apart from a name that starts with a figure.
numbered = { $number }. { $item }

out-of = { $part }/{ $whole }
row-and-column = 第{ $row }行第{ $column }列
minutes-and-seconds =
    { $minutes ->
        [0] { $seconds }秒
       *[other]
            { $seconds ->
                [0] { $minutes }分钟
               *[other] { $minutes }分{ $seconds }秒
            }
    }
