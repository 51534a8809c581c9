refutation =
    .look =
        Il ne reste aucun motif simple. Essayez un { $digit } { FORM($house, "in") }, et voyez ce
        qui en découle.
    .pattern =
        La case { $cell } peut-elle valoir { $digit }{ -nbsp }? { $is-nested ->
            [yes] Suivez ce que cela imposerait, case par case. En chemin, il faudra essayer
                d’autres chiffres et les exclure.
           *[no] Suivez ce que cela imposerait, case par case.
        }
    .reasoning = Placer le { $digit } en { $cell } mène forcément à une impasse.

cases-of-cell =
    .look =
        Il ne reste aucun motif simple. Essayez chaque chiffre d’une case { FORM($house, "of") }, et
        comparez ce qui en découle.
    .pattern =
        La case { $cell } vaut forcément { LIST($digits, type: "disjunction") }. Suivez les cas un à
        un{ -nbsp }: tous finissent de la même façon.
    .reasoning =
        La case { $cell } vaut forcément { LIST($digits, type: "disjunction") }, et dans tous les
        cas, { LIST($lost) }.

cases-of-house =
    .look =
        Il ne reste aucun motif simple. Essayez chaque place du { $digit } { FORM($house, "in") },
        et comparez ce qui en découle.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, le { $digit } va forcément en
        { LIST($cells, type: "disjunction") }. Suivez les cas un à un{ -nbsp }: tous finissent de la
        même façon.
    .reasoning =
        { CAPITAL(FORM($house, "in")) }, le { $digit } va forcément en
        { LIST($cells, type: "disjunction") }, et dans tous les cas, { LIST($lost) }.

lost-candidate = { $cell } ne vaut pas { $digit }
legend = Les carrés orangés marquent les chiffres supposés, les cercles bleus ceux qui en découlent.

suppose =
    { $is-inner ->
        [yes] Une question au passage{ -nbsp }: la case { $cell } peut-elle en plus valoir
            { $digit }{ -nbsp }? Supposons que oui.
       *[no] Supposons que le { $digit } soit en { $cell }.
    }

case = Cas { $number }{ -nbsp }: supposons que le { $digit } soit en { $cell }.
cell-blocked = La case { $cell } ne peut plus valoir { LIST($blocked, separator: ", ni ") }.

house-blocked =
    { CAPITAL(FORM($house, "in")) }, le { $digit } ne peut pas aller
    { LIST($blocked, separator: ", ni ") }.

forced = Il ne reste qu’une possibilité{ -nbsp }: { $cell } vaut { $digit }.

dead-end =
    { $is-house ->
        [yes] Il ne lui reste aucune place{ -nbsp }: c’est une impasse.
       *[no] Il ne lui reste aucun chiffre{ -nbsp }: c’est une impasse.
    }

take-back =
    Donc { $cell } ne vaut pas { $digit }. Oublions cette hypothèse et tout ce qui en découlait.

end-of-case = Dans ce cas, { LIST($blocked, separator: "\u00A0; ") }.

# Every reason stands in brackets, so none needs a comma of its own.
blocked-digits = { LIST($digits, type: "disjunction") } ({ $reason })

blocked-places = en { LIST($cells, type: "disjunction") } ({ $reason })

blocked-candidates =
    { COUNT($cells) ->
        [1] { LIST($cells) } ne peut pas valoir { LIST($digits, type: "disjunction") } ({ $reason })
       *[other] { LIST($cells) } ne peuvent pas valoir { LIST($digits, type: "disjunction") }
            ({ $reason })
    }

because-filled = car cette case vaut { $digit }
because-seen = car { $cell } vaut { $digit }
because-dead-end = une impasse l’a montré
