last-cell =
    .look = Mira { $house }: está casi llena.
    .pattern = { $cell } es la última casilla vacía de { $house }.
    .reasoning =
        Cada { FORM($house, "kind") } necesita todos los números, y a esta solo le falta el
        { $digit }.

hidden-single =
    .look = Mira { $house }: uno de los números que le faltan solo cabe en una casilla.
    .pattern = A { $house } todavía le falta un { $digit }.
    .blockers =
        Ya hay un { $digit } en { LIST($blockers, separator: ", en ", last: " y en ") }, y no puede
        repetirse en la misma { $units }.
    .earlier = El { $digit } ya se descartó antes en { LIST($earlier) }.
    .reasoning =
        { COUNT($earlier) ->
            [0] { COUNT($blockers) ->
                    [1] El { $digit } de { LIST($blockers) } bloquea todas las casillas vacías de
                        { $house } menos { $cell }.
                   *[other] Desde { LIST($blockers) }, el { $digit } bloquea todas las casillas
                        vacías de { $house } menos { $cell }.
                }
           *[other] El { $digit } no puede ir en ninguna casilla vacía de { $house } salvo en
                { $cell }.
        }

naked-single =
    .look = Mira { $house }: una de sus casillas solo admite un número.
    .pattern = Prueba cada número en { $cell }.
    .earlier =
        { COUNT($earlier) ->
            [1] Un paso anterior descartó ahí el { LIST($earlier) }.
           *[other] En pasos anteriores se descartaron ahí el
                { LIST($earlier, separator: ", el ", last: " y el ") }.
        }
    .reasoning = En { $cell } quedan descartados todos los números menos el { $digit }.

house-has =
    { COUNT($digits) ->
        [1] Su { FORM($house, "kind") } ya tiene el { LIST($digits) }.
       *[other] Su { FORM($house, "kind") } ya tiene los números { LIST($digits) }.
    }

size =
    { $count ->
        [2] dos
        [3] tres
       *[4] cuatro
    }

locked =
    .look = Mira dónde puede ir el { $digit } en { $base }.
    .pattern =
        En { $base }, el { $digit } solo puede ir en { LIST($cells, type: "disjunction") }.
        { COUNT($cells) ->
            [2] Las dos casillas están en { $cover }.
            [3] Las tres casillas están en { $cover }.
           *[other] Todas esas casillas están en { $cover }.
        }
    .reasoning =
        En { $base }, el { $digit } tiene que ir en { LIST($cells, type: "disjunction") }. Así queda
        también en { $cover }, y en una { FORM($cover, "kind") } no puede repetirse.

naked-subset =
    .look =
        En { $house }, busca { $size } casillas que, en conjunto, solo admitan { $size } números.
    .pattern =
        En { $house }, { LIST($cells) } solo admiten el
        { LIST($digits, separator: ", el ", last: " y el ") }.
    .reasoning =
        Estas { $size } casillas necesitan { $size } números distintos, así que { LIST($cells) } se
        reparten el { LIST($digits, separator: ", el ", last: " y el ") }. Ninguna otra casilla de
        la { FORM($house, "kind") } puede llevar esos números.

hidden-subset =
    .look =
        En { $house }, busca { $size } números que, en conjunto, solo quepan en { $size } casillas.
    .pattern =
        En { $house }, el { LIST($digits, separator: ", el ", last: " y el ") } solo caben en
        { LIST($cells) }.
    .reasoning =
        Cada uno de estos { $size } números necesita una casilla, así que el
        { LIST($digits, separator: ", el ", last: " y el ") } ocupan { LIST($cells) }. Ahí no queda
        sitio para ningún otro número.

fish =
    .look = Mira dónde puede ir el { $digit } en { $base }.
    .pattern = En { $base }, todos los lugares del { $digit } están en { $cover }.
    .reasoning =
        Cada una de { $base } necesita un { $digit }, y no puede haber dos en la misma
        { FORM($cover, "kind") }.

x-wing =
    En { $base }, el { $digit } solo tiene estos lugares: { LIST($places, separator: "; ") }. Todos
    están en { $cover }.

fish-two-ways =
    Así que va en { LIST($one) }, o bien en { LIST($other) }. En ambos casos, { $cover } reciben su
    { $digit } de estas casillas y no pueden repetir ese número.

fish-many-ways =
    Para poner { $size } veces el { $digit } hacen falta las { $size } { FORM($cover, "kinds") }.
    Sea cual sea el reparto, { $cover } reciben su { $digit } de las casillas marcadas y no pueden
    repetir ese número.

places-in-line = { LIST($cells, type: "disjunction") } en { $line }

wing =
    .look =
        En { $house }, busca una casilla con { $size } números posibles que siempre conduzcan a un
        { $digit }.
    .pattern =
        { $pivot } es un { LIST($options, separator: ", un ", last: " o un ") }. Comparte
        { LIST($pincers, separator: ", y ") }.

wing-pincer =
    { FORM($house, "kind") } con { $cell }, que es un
    { LIST($options, separator: ", un ", last: " o un ") }

wing-reasoning =
    Si { $pivot } es un { $first-link }, { $first } tiene que ser un { $digit }. Si { $pivot } es un
    { $second-link }, { $second } tiene que ser un { $digit }. { $pivot-has-digit ->
        [yes] Si no, el { $digit } va en la propia casilla { $pivot }. En todos los casos, hay un
            { $digit } en { $pivot }, { $first } o { $second }.
       *[no] En ambos casos, hay un { $digit } en { $first } o { $second }.
    }

colouring =
    .look =
        Recorre las filas, columnas y cajas donde el { $digit } tiene exactamente dos lugares.
        Empieza por { $house }.
    .pattern =
        Cada uno de estos pares reúne los dos únicos lugares del { $digit } en una fila, columna o
        caja: { LIST($pairs) }. Da colores distintos a las dos casillas de cada par: círculos azules
        para { LIST($circles) }; cuadrados ámbar para { LIST($squares) }.
    .reasoning =
        El { $digit } va en una sola casilla de cada par, así que o va en todos los círculos o va en
        todos los cuadrados.

colouring-pair = { $from }–{ $to }

colour-sees-itself =
    Pero los círculos { LIST($cells) } están los dos en { $house }, donde el { $digit } no puede
    repetirse. Ningún círculo es un { $digit }.

sees-both-colours =
    Eso descarta cualquier casilla que vea los dos colores: { LIST($sightings, separator: "; ") }.

xy-chain =
    .look =
        Busca una cadena de casillas con dos números posibles cada una. Empieza en { $house }, y sus
        dos extremos pueden ser un { $digit }.
    .pattern =
        Cada casilla de esta cadena comparte { $units } con la siguiente:
        { LIST($options, separator: "; ") }.
    .reasoning =
        Si { $first } no es un { $digit }, es un { $link }. Entonces
        { LIST($forced, separator: ", luego ") }, y por tanto { $last } es un { $digit }. En ambos
        casos, hay un { $digit } en { $first } o { $last }.

# “Un 7 o un 8” repeats its article: a bare “o” would have to be “u” before some digits.
cell-is = { $cell } es un { LIST($digits, separator: ", un ", last: " o un ") }

place = Por tanto, { $cell } es un { $digit }.
remove = Por tanto, quita { LIST($removals, separator: "; ", last: ", y ") }.
removal = el { LIST($digits, separator: ", el ", last: " y el ") } de { LIST($cells) }

remove-seeing =
    { LIST($sightings, separator: "; ") }. { COUNT($sightings) ->
        [1] Por tanto, no puede ser un { $digit }.
       *[other] Por tanto, ninguna puede ser un { $digit }.
    }

sighting = { $cell } comparte { LIST($seen) }
shared-house = { FORM($house, "kind") } con { $cell }
