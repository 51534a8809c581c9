finned-fish =
    .look = Mira dónde puede ir el { $digit } en { $base }.
    .pattern =
        En { $base }, todos los lugares del { $digit } están en { $cover }, salvo la «aleta»:
        { LIST($fin) }.
    .reasoning =
        Si el { $digit } no va en la aleta ({ LIST($fin) }), { $base } ponen un { $digit } en cada
        una de { $cover }, y no puede ir en ninguna otra casilla de esas { FORM($cover, "kinds") }.
        Si va en la aleta, no puede ir en ninguna otra casilla de { $house }. { COUNT($losers) ->
            [1] La casilla { LIST($losers) } queda descartada en ambos casos.
           *[other] Las casillas { LIST($losers) } quedan descartadas en ambos casos.
        }

almost-locked =
    .look =
        En { LIST($houses) }, busca dos grupos de casillas, cada uno con un candidato más que
        casillas.
    .pattern =
        Un grupo es { $first }. El otro es { $second }. Cada uno tiene un candidato más que
        casillas, así que deja fuera exactamente uno.
    .reasoning =
        { COUNT($links) ->
            [1] El { LIST($links) } no puede estar en los dos grupos a la vez:
                { LIST($clashes, separator: "; ") }. Así que un grupo deja fuera ese número y usa
                todos los demás.
           *[other] Ni el { LIST($links, separator: " ni el ") } pueden estar en los dos grupos a la
                vez: { LIST($clashes, separator: "; ") }. Así que cada grupo deja fuera uno de esos
                números y usa todos los demás.
        } En cualquier caso, { LIST($certain, separator: "; ") }. Una casilla que vea todos estos
        lugares de un número no puede llevarlo.

group =
    { COUNT($cells) ->
        [1] la casilla { LIST($cells) }, que solo admite el
            { LIST($digits, separator: ", el ", last: " y el ") }
       *[other] el de { LIST($cells) }, en { $house }, que solo admiten el
            { LIST($digits, separator: ", el ", last: " y el ") }
    }

group-clash =
    un { $digit } en { LIST($one, type: "disjunction") } descartaría el { $digit } en
    { LIST($other) }

group-holds = hay un { $digit } en { LIST($cells, type: "disjunction") }

rectangle =
    .look =
        En { LIST($boxes) }, busca un rectángulo de casillas que puedan ser un
        { LIST($digits, separator: ", un ", last: " o un ") }.
    .pattern =
        Las casillas { LIST($cells) } forman un rectángulo en dos filas, dos columnas y dos cajas.
        { LIST($floor) } solo pueden ser un { LIST($digits, separator: ", un ", last: " o un ") }.
    .reasoning =
        Si en las cuatro esquinas solo estuvieran el
        { LIST($digits, separator: ", el ", last: " y el ") }, podrías intercambiar esos números y
        obtener una segunda solución.

rectangle-one-corner = El sudoku solo tiene una, así que { $cell } tiene que ser otro número.

rectangle-one-extra =
    El sudoku solo tiene una, así que en { LIST($roof, type: "disjunction") } tiene que ir el
    { $extra }, el único candidato que tienen de más. Una casilla que vea las dos no puede ser un
    { $extra }.

rectangle-subset =
    .pattern =
        En { $house }, { LIST($partners) } { COUNT($partners) ->
            [1] solo admite
           *[other] solo admiten
        } el { LIST($theirs, separator: ", el ", last: " y el ") }.
    .reasoning =
        El sudoku solo tiene una, así que en { LIST($roof, type: "disjunction") } tiene que ir un
        { LIST($extras, separator: ", un ", last: " o un ") }. Junto con { LIST($partners) }, esa
        casilla acapara el { LIST($digits, separator: ", el ", last: " y el ") } en { $house }.

rectangle-confined =
    El sudoku solo tiene una, así que en { LIST($roof, type: "disjunction") } tiene que ir otro
    número. En una de las dos va el { $digit }, que no tiene otro lugar en { $house }. Así no queda
    sitio en ellas para el { LIST($other) }.

bug =
    .look = Todas las casillas vacías tienen dos números posibles, menos una. Búscala en { $house }.
    .pattern =
        Solo { $cell } tiene tres candidatos: { LIST($options) }. El { $digit } tiene tres lugares
        en su fila, su columna y su caja. Por lo demás, cada número que falta tiene exactamente dos
        lugares en cada fila, columna y caja.
    .reasoning =
        Si { $cell } no fuera un { $digit }, todas las opciones irían de dos en dos. Podrías cambiar
        cada casilla vacía a su otro número y obtener una segunda solución. El sudoku solo tiene
        una, así que { $cell } es un { $digit }.
