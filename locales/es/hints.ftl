place = Poner el { $digit }

remove =
    { COUNT($digits) ->
        [1] Quitar nota { LIST($digits) }
       *[other] Quitar notas { LIST($digits) }
    }

remove-many = Quitar notas

wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Número incorrecto
           *[other] Números incorrectos
        }
    .what =
        { COUNT($entries) ->
            [1] Tienes un número incorrecto. Intenta corregirlo antes de seguir.
           *[other] Tienes { COUNT($entries) } números incorrectos. Intenta corregirlos antes de
                seguir.
        }
    .where =
        { COUNT($entries) ->
            [1] { CAPITAL(LIST($entries)) } está mal.
           *[other] { CAPITAL(LIST($entries)) } están mal.
        }
    .remedy =
        Borra { LIST($entries) }, o retrocede hasta antes del error. Al retroceder se quitan también
        las jugadas posteriores, pero puedes recuperarlas.
    .button = Borrar

wrong-entry = el { $digit } de { $cell }

lost-notes =
    .title = Falta una nota
    .what =
        { COUNT($cells) ->
            [1] El siguiente paso usa una casilla en cuyas notas falta el número correcto.
           *[other] El siguiente paso usa casillas en cuyas notas falta el número correcto.
        }
    .where = En las notas de { LIST($cells) } falta el número correcto.
    .remedy = Anota todos los números que aún pueden ir en { LIST($cells) }.
    .button = Añadir notas

beyond =
    .title = Más allá de las técnicas
    .what =
        Ninguna de las técnicas que enseña Nonet encuentra aquí otro número. Puedes revelar una
        casilla.
    .where = Lo que más ayudaría es conocer el número de { $cell }.
    .remedy =
        El número de { $cell } se copiará sin más de la solución. Después, vuelve a probar las
        técnicas.
    .button = Revelar casilla
