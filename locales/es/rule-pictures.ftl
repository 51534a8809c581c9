killer =
    .first = Los números de cada jaula punteada suman lo que indica su esquina.
    .second = En una jaula no se repite ningún número.
    .third = Cada fila, columna y caja sigue llevando cada número una vez.

jigsaw =
    .first = Las líneas gruesas marcan regiones, que sustituyen a las cajas.
    .second = Cada región lleva cada número una vez.
    .third = Cada fila y cada columna, también.

diagonal =
    .first = Dos diagonales sombreadas van de esquina a esquina.
    .second = Cada diagonal lleva cada número una vez.
    .third = Las demás reglas no cambian.

mini-6 =
    .first = Pon los seis en cada fila.
    .second = Pon los seis en cada columna.
    .third = Pon los seis dentro de las líneas gruesas. ¡Sin repetir!

mini-4 =
    .first = Pon los cuatro en cada fila.
    .second = Pon los cuatro en cada columna.
    .third = Pon los cuatro dentro de las líneas gruesas. ¡Sin repetir!

understood = Entendido

other-kinds =
    .title = Otros tipos
    .text =
        Elige un tipo en la pantalla de inicio. Su regla aparece la primera vez y está siempre en el
        menú de la partida. En un Killer, selecciona una casilla para ver las combinaciones de su
        jaula, y toca una para tacharla. Selecciona varias casillas para ver cuánto suman.
