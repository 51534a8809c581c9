rules =
    .title = Reglas
    .text =
        Llena las casillas vacías de modo que cada fila, columna y caja tenga los números del 1 al
        9, sin repetir ninguno. Los números en negrita son fijos y no se pueden cambiar; los tuyos
        van en color. Cada sudoku de Nonet tiene una sola solución, y nunca hace falta adivinar.

row-picture =
    .title = Fila
    .text = Nueve casillas en horizontal

column-picture =
    .title = Columna
    .text = Nueve casillas en vertical

box-picture =
    .title = Caja
    .text = Tres por tres casillas

controls =
    .title = Controles
    .text =
        Toca una casilla y luego un número. El numerito de cada tecla dice cuántos faltan por poner.
        Si no hay ninguna casilla seleccionada, la tecla resalta su número en todo el tablero. La
        partida se guarda tras cada jugada.

notes =
    Actívalas para anotar los números que podrían ir en una casilla. También puedes escribir una
    nota en cualquier momento manteniendo pulsada su tecla.

all-notes =
    Escribe todos los números posibles en las casillas que aún no tienen notas, salvo los que las
    pistas ya descartaron. Hay un ajuste para empezar así cada partida.

erase = Vacía la casilla. Si borras enseguida un número rojo, vuelven las notas que quitó.

undo =
    .title = Deshacer y Rehacer
    .text = Retrocede y avanza por tus jugadas, hasta el principio si quieres. No hay penalización.

pause = Toca el reloj. Se detiene, y el tablero queda oculto hasta que vuelvas.

restart =
    En el menú. Borra tus números y tus notas, pero el reloj y los errores siguen contando. Se puede
    deshacer.

help =
    .title = Si te atascas
    .text = Una partida con pistas cuenta como victoria, pero no vale para el mejor tiempo.

hint =
    Muestra la siguiente jugada en tres etapas: dónde mirar, qué hay ahí y por qué funciona. Durante
    la primera, el panel de números sigue activo, por si quieres continuar por tu cuenta. Si tienes
    algún número incorrecto, la pista te avisa antes.

check = En el menú. Te dice si los números que llevas son correctos, y cuenta como pista.

speed =
    .title = Jugar más rápido
    .text = Algunas formas de ahorrar toques, cuando ya tengas soltura.

digit-first =
    Actívalo en Ajustes para elegir un número una sola vez y tocar después todas las casillas donde
    va.

quick-ending =
    Con este ajuste aparece el botón «Terminar» cuando quedan pocas casillas y todas son fáciles. Un
    doble toque en una casilla con una sola nota pone ese número.

several-cells =
    .title = Varias casillas
    .text =
        Arrastra sobre las casillas, o haz clic en ellas con Ctrl o Cmd, para poner una nota en
        todas o borrarlas a la vez.

colour-cells = En el menú. Los colores te ayudan a no perder el hilo de un razonamiento largo.

mistakes =
    .title = Errores
    .text =
        El modo se elige antes de la partida. Las notas nunca son errores, y deshacer una jugada no
        anula un error.

unlimited =
    Un número repetido en su fila, columna o caja se pone rojo y cuenta como error. Los demás
    números incorrectos no se marcan, igual que en papel, salvo que lo actives en Ajustes.

three-lives =
    Cada número se compara con la solución. Cada error cuesta una vida, y con el tercero termina la
    partida.

levels =
    .title = Niveles
    .text =
        El nivel de un sudoku depende de la técnica más difícil que requiere. Si nunca has jugado,
        empieza por Fácil.

about-easy =
    Medio tablero viene lleno, y siempre hay un número al que solo le queda un lugar en su caja.

about-medium =
    Añade pares, pares apuntadores y reducción caja-línea. Aquí empiezan a ser útiles las notas.

about-hard = Añade tríos, X-Wing y XY-Wing.
about-insane = Añade cuartetos, XYZ-Wing, pez espada, coloreado y cadenas.

strategy =
    .title = Estrategia
    .text = Con seis hábitos llegarás lejos. El resto está en «Aprender».

scan =
    .title = Recorre las cajas número a número
    .text =
        Elige un número y una caja a la que le falte. Descarta las filas y columnas que ya lo
        tienen: muchas veces queda una sola casilla.

start-fullest =
    .title = Empieza por la zona más llena
    .text = Una fila, columna o caja con pocos huecos tiene pocas posibilidades.

use-notes =
    .title = Usa notas cuando se acabe lo fácil
    .text = Los pares y los patrones más difíciles salen a la luz con las notas escritas.

keep-tidy =
    .title = Mantén las notas al día
    .text = Quita cada nota en cuanto la descartes. Una nota que sobra esconde el siguiente paso.

finish-digit =
    .title = Completa un número
    .text =
        Cuando una tecla indique que falta uno, busca la fila y la columna que no tienen ese número.
        Va donde se cruzan.

never-guess =
    .title = No adivines nunca
    .text =
        Siempre hay una jugada que se puede demostrar, y un error por adivinar puede no notarse
        hasta veinte jugadas después.
