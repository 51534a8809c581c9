about = Partidas por terminar y partidas para analizar
none = Aún no hay partidas
none-help = Cada sudoku te espera aquí hasta que lo termines, y después se guarda con su análisis.
all = Todas
newer = Más recientes
older = Más antiguas
kept = Tus partidas solo se guardan en este dispositivo.
unreadable = La base de datos del navegador está bloqueada o no responde.
clear-ask = Eliminar las terminadas
clear-title = ¿Eliminar todas las partidas terminadas?

clear-warning =
    Se eliminarán sus análisis y lo que muestran de tus técnicas, y no se puede deshacer. Tus
    estadísticas se conservan.

clear-warning-undo =
    Se eliminarán sus análisis y lo que muestran de tus técnicas, y no se puede deshacer. Tus
    estadísticas se conservan, pero ya no podrás deshacer la restauración de la última copia.

clear = Eliminar
cleared = Partidas terminadas eliminadas.
side-game = { $level } · No puntúa
daily = { $level } · Del día
range = { $first }–{ $last } de { $count }
