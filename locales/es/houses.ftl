# Every house is feminine, so a sentence may put “una”, “esta” or “la misma” before its kind.
row =
    { $form ->
        [kind] fila
       *[name] la fila { $number }
    }

column =
    { $form ->
        [kind] columna
       *[name] la columna { $number }
    }

box =
    { $form ->
        [kind] caja
       *[name] { $number ->
                [1] la caja superior izquierda
                [2] la caja superior central
                [3] la caja superior derecha
                [4] la caja central izquierda
                [5] la caja del centro
                [6] la caja central derecha
                [7] la caja inferior izquierda
                [8] la caja inferior central
               *[9] la caja inferior derecha
            }
    }

oblong-box =
    { $form ->
        [kind] caja
       *[name] { $number ->
                [1] la caja superior izquierda
                [3] la caja superior derecha
                [4] la caja central izquierda
                [6] la caja central derecha
                [7] la caja inferior izquierda
               *[9] la caja inferior derecha
            }
    }

region =
    { $form ->
        [kind] región
       *[name] { $number ->
                [1] la región superior izquierda
                [2] la región superior central
                [3] la región superior derecha
                [4] la región central izquierda
                [5] la región del centro
                [6] la región central derecha
                [7] la región inferior izquierda
                [8] la región inferior central
               *[9] la región inferior derecha
            }
    }

long-diagonal =
    { $form ->
        [kind] diagonal
       *[name] { $number ->
                [1] la diagonal descendente
               *[2] la diagonal ascendente
            }
    }

cage =
    { $form ->
        [kind] jaula
       *[name] la jaula de suma { $sum }
    }

rows =
    { $form ->
        [kind] fila
        [kinds] filas
       *[name] las filas { LIST($numbers) }
    }

columns =
    { $form ->
        [kind] columna
        [kinds] columnas
       *[name] las columnas { LIST($numbers) }
    }

any-unit = { LIST($units, form: "kind", type: "disjunction") }
