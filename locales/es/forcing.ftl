refutation =
    .look = No queda ningún patrón sencillo. Prueba un { $digit } en { $house } y mira qué pasa.
    .pattern =
        ¿Podría ir un { $digit } en { $cell }? { $is-nested ->
            [yes] Sigue las consecuencias, casilla a casilla. Por el camino habrá que probar y
                descartar otros números.
           *[no] Sigue las consecuencias, casilla a casilla.
        }
    .reasoning = Poner un { $digit } en { $cell } lleva sin remedio a un callejón sin salida.

cases-of-cell =
    .look =
        No queda ningún patrón sencillo. En { $house }, prueba cada número de una casilla y compara
        los resultados.
    .pattern =
        La casilla { $cell } tiene que ser un { LIST($digits, separator: ", un ", last: " o un ") }.
        Sigue los casos uno por uno: todos terminan igual.
    .reasoning =
        La casilla { $cell } tiene que ser un { LIST($digits, separator: ", un ", last: " o un ") }
        y, en cualquier caso, { LIST($lost) }.

cases-of-house =
    .look =
        No queda ningún patrón sencillo. Prueba cada lugar del { $digit } en { $house } y compara
        los resultados.
    .pattern =
        En { $house }, el { $digit } tiene que ir en { LIST($cells, type: "disjunction") }. Sigue
        los casos uno por uno: todos terminan igual.
    .reasoning =
        En { $house }, el { $digit } tiene que ir en { LIST($cells, type: "disjunction") } y, en
        cualquier caso, { LIST($lost) }.

lost-candidate = { $cell } no es un { $digit }
legend = Los cuadrados ámbar son los números que suponemos; los círculos azules, los que se deducen.

suppose =
    { $is-inner ->
        [yes] Un paréntesis: ¿podría ir además un { $digit } en { $cell }? Supón que sí.
       *[no] Supón que { $cell } es un { $digit }.
    }

case = Caso { $number }: supón que { $cell } es un { $digit }.
cell-blocked = Ahora { $cell } no puede ser { LIST($blocked, separator: ", ni ") }.
house-blocked = En { $house }, el { $digit } no puede ir { LIST($blocked, separator: ", ni ") }.
forced = Solo queda una opción: { $cell } es un { $digit }.

dead-end =
    { $is-house ->
        [yes] No le queda ningún lugar: es un callejón sin salida.
       *[no] No le queda ningún número: es un callejón sin salida.
    }

take-back =
    Así que { $cell } no es un { $digit }. Retira esa suposición y todo lo que se dedujo de ella.

end-of-case = En este caso, { LIST($blocked, separator: "; ") }.
blocked-digits = un { LIST($digits, separator: ", un ", last: " ni un ") } ({ $reason })
blocked-places = en { LIST($cells, separator: ", ", last: " ni ") } ({ $reason })

blocked-candidates =
    { COUNT($cells) ->
        [1] { LIST($cells) } no puede ser un { LIST($digits, separator: ", un ", last: " ni un ") }
            ({ $reason })
       *[other] { LIST($cells) } no pueden ser un
            { LIST($digits, separator: ", un ", last: " ni un ") } ({ $reason })
    }

because-filled = porque esa casilla es un { $digit }
because-seen = porque { $cell } es un { $digit }
because-dead-end = porque llevaba a un callejón sin salida
