language = Idioma
browser-language = Auto

theme = Tema
system = Sistema
light = Claro
dark = Oscuro
contrast = Contraste alto
own = A tu gusto
accent = Color principal
accent-unused = El contraste alto usa sus propios colores.
blue = Azul
teal = Turquesa
green = Verde
violet = Violeta
symbols = Jugar con
digits = Números
letters = Letras
colours = Colores

letters-help =
    Se escriben con las teclas de la A a la I, cuyos atajos pasan a usar Alt. Los Killer y las
    lecciones siguen con números.

colours-help =
    Cada color lleva su número dentro. Los Killer y las lecciones siguen solo con números.

small-shapes = Figuras en tableros pequeños
small-shapes-help = Círculos, estrellas y corazones en los de 4×4 y 6×6.
numpad = 7 8 9 arriba
numpad-help = Como en una calculadora, cuando el panel tiene tres filas.
playing = Juego
more = Más ajustes
mark-wrong = Marcar números incorrectos

mark-wrong-help =
    Un número incorrecto se pone rojo al instante, aunque no juegues con vidas. Esas partidas no
    valen para el récord.

digit-first = Primero el número
digit-first-help = Elige un número y luego toca las casillas.
tidy-notes = Mantener las notas al día
tidy-notes-help = Al poner un número, se quita de las notas de su fila, columna y caja.
all-notes = Empezar con todo anotado
all-notes-help = Cada sudoku nuevo muestra lo que puede ir en cada casilla.
quick-ending = Final rápido

quick-ending-help =
    «Terminar» llena las últimas casillas fáciles, y un doble toque pone el número si la casilla
    tiene una sola nota.

pad-on-left = Panel a la izquierda
pad-on-left-help = Con la pantalla en vertical, son las herramientas las que cambian de lado.
show-clock = Mostrar el reloj
show-clock-help = Tu tiempo cuenta aunque esté oculto.
shade-peers = Sombrear fila, columna y caja
highlight-digits = Resaltar el mismo número
highlight-notes = Resaltarlo también en las notas
vibration = Vibración
vibration-help = En los dispositivos que pueden vibrar.
keep-awake = No apagar la pantalla al jugar
offline-copy = Uso sin conexión
offline-ready = Listo. Nonet funciona sin conexión.
offline-pending = Aún no está listo. Se descarga solo mientras tienes conexión.
offline-unavailable = Este navegador no puede guardar la app aquí, así que Nonet necesita conexión.
data = Tus datos

data-help =
    Las partidas y las estadísticas se quedan en este dispositivo. No se envía nada a ninguna parte.
