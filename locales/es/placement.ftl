which-digit = ¿Cuál de estos números es seguro?
which-note = ¿Qué nota quita este patrón?
do-not-guess = Si dudas, dilo: acertar por suerte te haría empezar demasiado adelante.
do-not-know = No lo sé
option = { $digit } en { $cell }
found = Tu ruta está lista
from-the-start = Ninguna técnica cuenta aún como conocida. Cada lección dura cerca de un minuto.

known =
    { $count ->
        [1] Conoces la primera técnica: { $last }.
       *[other] Las { $count } primeras técnicas ya cuentan como conocidas. La última de ellas:
            { $last }.
    } Puedes cambiarlo en cualquier lección.

to-the-path = Ver qué sigue
