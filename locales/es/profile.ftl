no-games-help = Termina una partida y verás aquí qué técnicas requería y cómo las superaste.
title = Tus técnicas
needed = Partidas que la requerían
unaided = Superada sin ayuda
time = Tiempo habitual
less-help = Menos ayuda que antes
more-help = Más ayuda que antes
faster = Más rápido que antes
slower = Más lento que antes
steady = Sin cambios claros
no-trend = Faltan partidas para ver la tendencia
what-next = Qué aprender ahora
next-in-line = Es la siguiente de tu ruta.
nothing-to-suggest = Conoces todas las técnicas que tienen ejercicios, y ninguna suele frenarte.

basis =
    { $games ->
        [1] Según tu última partida.
       *[other] Según tus últimas { $games } partidas.
    }

method =
    Una partida requiere una técnica cuando esta es el paso más difícil para llegar a tu siguiente
    número. Cuenta como superada si después pusiste un número correcto, aunque eso no prueba que la
    usaras. El tiempo no incluye el de escribir notas. Para ver una tendencia hacen falta { $games }
    partidas.

needed-hints =
    { $games ->
        [1] Pediste una pista en este paso en la última partida que lo tenía.
       *[other] Pediste una pista en este paso en { $times } de las últimas { $games } partidas que
            lo tenían.
    }

missed =
    { $games ->
        [1] Pusiste un número incorrecto en este paso en la última partida que lo tenía.
       *[other] Pusiste un número incorrecto en este paso en { $times } de las últimas { $games }
            partidas que lo tenían.
    }

was-slow =
    { $games ->
        [1] Este paso te frenó { $length } o más en la última partida que lo tenía.
       *[other] Este paso te frenó { $length } o más en { $times } de las últimas { $games }
            partidas que lo tenían.
    }
