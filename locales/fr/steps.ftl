last-cell =
    .look = Regardez { $house }{ -nbsp }: il n’y manque presque rien.
    .pattern = { $cell } est la dernière case vide { FORM($house, "of") }.
    .reasoning =
        Chaque { FORM($house, "kind") } doit contenir tous les chiffres, et ici, il ne manque que le
        { $digit }.

hidden-single =
    .look = Regardez { $house }{ -nbsp }: un des chiffres qui y manquent n’a qu’une place possible.
    .pattern = Il manque un { $digit } { FORM($house, "in") }.
    .blockers =
        { COUNT($blockers) ->
            [1] Ce { $digit } ne peut partager { FORM($units, "neither") } avec le { $digit } en
                { LIST($blockers) }.
           *[other] Ce { $digit } ne peut partager { FORM($units, "neither") } avec les { $digit }
                en { LIST($blockers) }.
        }
    .earlier = Le { $digit } a déjà été exclu en { LIST($earlier) }.
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] Le { $digit } en { LIST($blockers) } bloque toutes les cases vides
                        { FORM($house, "of") }, sauf { $cell }.
                   *[other] Les { $digit } en { LIST($blockers) } bloquent toutes les cases vides
                        { FORM($house, "of") }, sauf { $cell }.
                }
           *[other] Le { $digit } est exclu de toutes les cases vides { FORM($house, "of") }, sauf
                { $cell }.
        }

naked-single =
    .look = Regardez { $house }{ -nbsp }: une de ses cases n’accepte qu’un seul chiffre.
    .pattern = Essayez chaque chiffre dans la case { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Une étape précédente a exclu le { LIST($earlier) } de cette case.
           *[other] Des étapes précédentes ont exclu { LIST($earlier) } de cette case.
        }
    .reasoning = En { $cell }, tous les chiffres sont exclus, sauf le { $digit }.

house-has =
    { COUNT($digits) ->
        [1] { CAPITAL(FORM($house, "its")) } contient déjà le { LIST($digits) }.
       *[other] { CAPITAL(FORM($house, "its")) } contient déjà { LIST($digits) }.
    }

size =
    { $count ->
        [2] deux
        [3] trois
       *[4] quatre
    }

locked =
    .look = Regardez où peut aller le { $digit } { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, le { $digit } ne peut aller qu’en
        { LIST($cells, type: "disjunction") }. { COUNT($cells) ->
            [2] Ces deux cases sont { FORM($cover, "in") }.
            [3] Ces trois cases sont { FORM($cover, "in") }.
           *[other] Toutes ces cases sont { FORM($cover, "in") }.
        }
    .reasoning =
        { CAPITAL(FORM($base, "in")) }, le { $digit } va forcément en
        { LIST($cells, type: "disjunction") }. Il sera donc aussi { FORM($cover, "in") }, et
        { FORM($cover, "a") } ne peut pas en avoir deux.

naked-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, cherchez { $size } cases qui, ensemble, n’ont que { $size }
        chiffres possibles.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, { LIST($cells) } ne peuvent contenir que
        { LIST($digits, type: "disjunction") }.
    .reasoning =
        Il faut { $size } chiffres différents à ces { $size } cases{ -nbsp }: { LIST($cells) } se
        partagent donc { LIST($digits) }. Aucune autre case de { FORM($house, "this") } ne peut les
        recevoir.

hidden-subset =
    .look =
        { CAPITAL(FORM($house, "in")) }, cherchez { $size } chiffres qui, ensemble, n’ont que
        { $size } places.
    .pattern =
        { CAPITAL(FORM($house, "in")) }, les chiffres { LIST($digits) } ne peuvent aller qu’en
        { LIST($cells) }.
    .reasoning =
        Il faut une case à chacun de ces { $size } chiffres{ -nbsp }: { LIST($digits) } occupent
        donc { LIST($cells) }. Il n’y reste de place pour aucun autre chiffre.

fish =
    .look = Regardez où peut aller le { $digit } { FORM($base, "in") }.
    .pattern =
        { CAPITAL(FORM($base, "in")) }, toutes les places du { $digit } se trouvent
        { FORM($cover, "in") }.
    .reasoning =
        Il faut un { $digit } dans chacune { FORM($base, "of") }, et jamais deux
        { FORM($cover, "in-same") }.

x-wing =
    { CAPITAL(FORM($base, "in")) }, le { $digit } n’a que ces places{ -nbsp }:
    { LIST($places, separator: "\u00A0; ") }. Toutes se trouvent { FORM($cover, "in") }.

fish-two-ways =
    Il va donc soit en { LIST($one) }, soit en { LIST($other) }. Dans les deux cas, { $cover } ont
    chacune leur { $digit } dans ces cases, et ne peuvent pas en avoir d’autre.

fish-many-ways =
    Ces { $size } { $digit } occupent donc les { $size } { FORM($cover, "kinds") }. Quelle que soit
    leur disposition, { $cover } ont chacune leur { $digit } dans les cases marquées, et ne peuvent
    pas en avoir d’autre.

places-in-line = { LIST($cells, type: "disjunction") } { FORM($line, "in") }

wing =
    .look =
        { CAPITAL(FORM($house, "in")) }, trouvez une case dont les { $size } chiffres mènent chacun
        à un { $digit }.
    .pattern =
        La case { $pivot } vaut { LIST($options, type: "disjunction") }. Elle partage
        { LIST($pincers, separator: ", et ") }.

wing-pincer = { FORM($house, "a") } avec { $cell }, qui vaut { LIST($options, type: "disjunction") }

wing-reasoning =
    Si { $pivot } vaut { $first-link }, alors { $first } vaut { $digit }. Si { $pivot } vaut
    { $second-link }, alors { $second } vaut { $digit }. { $pivot-has-digit ->
        [yes] Sinon, c’est { $pivot } qui vaut { $digit }. Dans tous les cas, il y a un { $digit }
            en { $pivot }, { $first } ou { $second }.
       *[no] Dans les deux cas, il y a un { $digit } en { $first } ou { $second }.
    }

colouring =
    .look =
        Suivez les lignes, colonnes et blocs où le { $digit } a exactement deux places. Commencez
        par { $house }.
    .pattern =
        Chacune de ces paires réunit les deux seules places du { $digit } dans une ligne, une
        colonne ou un bloc{ -nbsp }: { LIST($pairs) }. Donnez deux couleurs différentes aux cases
        d’une paire{ -nbsp }: { COUNT($circles) ->
            [1] un cercle bleu
           *[other] des cercles bleus
        } pour { LIST($circles) }, { COUNT($squares) ->
            [1] un carré orangé
           *[other] des carrés orangés
        } pour { LIST($squares) }.
    .reasoning =
        Dans chaque paire, une case et une seule vaut { $digit }. Le { $digit } est donc soit dans
        tous les cercles, soit dans tous les carrés.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Or les cercles { LIST($cells) } sont tous deux { FORM($house, "in") }, qui ne peut pas avoir
    deux { $digit }. Aucun cercle ne vaut { $digit }.

sees-both-colours =
    Cela l’exclut de toute case qui voit les deux couleurs{ -nbsp }:
    { LIST($sightings, separator: "\u00A0; ") }.

xy-chain =
    .look =
        Cherchez une chaîne de cases à deux chiffres possibles. Elle part { FORM($house, "of") }, et
        ses deux extrémités peuvent valoir { $digit }.
    .pattern =
        Chaque case de cette chaîne partage { $units } avec la suivante{ -nbsp }:
        { LIST($options, separator: "\u00A0; ") }.
    .reasoning =
        Si la case { $first } ne vaut pas { $digit }, elle vaut { $link }. Alors
        { LIST($forced, separator: ", donc ") }, donc { $last } vaut { $digit }. Dans les deux cas,
        il y a un { $digit } en { $first } ou { $last }.

cell-is = { $cell } vaut { LIST($digits, type: "disjunction") }
place = Le { $digit } va donc en { $cell }.
remove = Retirez donc { LIST($removals, separator: ", ", last: ", et ") }.

removal =
    { COUNT($digits) ->
        [1] le { LIST($digits) } en { LIST($cells) }
        [2] le { LIST($digits, separator: " et le ") } en { LIST($cells) }
       *[other] les chiffres { LIST($digits) } en { LIST($cells) }
    }

remove-seeing =
    { LIST($sightings, separator: "\u00A0; ") }. { COUNT($sightings) ->
        [1] Cette case ne peut donc pas valoir { $digit }.
       *[other] Ces cases ne peuvent donc pas valoir { $digit }.
    }

sighting = { $cell } partage { LIST($seen) }
shared-house = { FORM($house, "a") } avec { $cell }
