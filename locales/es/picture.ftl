photo = Foto
pasted = Imagen pegada
reading = Leyendo…
straightened = La cuadrícula de la imagen, enderezada
whole = La imagen completa
correct = Está bien
next-doubt = Siguiente
make-mine = Es mío
make-given = Es fijo
has-entries = Todos tus números deberían verse en color.
adjust = Esquinas
drag-corners = Arrastra los cuatro círculos a las esquinas de la cuadrícula.
drag-to-another = Si hay otro sudoku en la imagen, arrastra los cuatro círculos a sus esquinas.
read = Leer

summary =
    { $doubts ->
        [0] No hay casillas dudosas.
        [one] Revisa { $doubts } casilla con{ "\u00A0" }«?».
       *[other] Revisa { $doubts } casillas con{ "\u00A0" }«?».
    }

corner = Esquina { $number }. Se mueve con las teclas de flecha.
questions = Revisa una casilla
mend = Revisar casillas
count = { $number } de { $total }
is-it = ¿Es un { $digit }?
is-it-empty = ¿Está vacía esta casilla?
are-these-notes = ¿Son solo notas?

are-the-notes =
    { COUNT($notes) ->
        [1] ¿La única nota es un { LIST($notes) }?
       *[other] ¿Las notas son { LIST($notes) }?
    }

yes = Sí
otherwise = Si no, ¿qué hay en la casilla?
choose-notes = Elige las notas y pulsa «Sí».
whose = Qué contiene la casilla
given = Fijo
mine = Mío
notes = Notas
regions-seen = La imagen muestra regiones irregulares. Comprueba que las del tablero sean iguales.
diagonals = Diagonales
diagonals-seen = Aparecen en la imagen. Desactívalas si solo son un adorno.
diagonals-unseen = No se detectaron. Actívalas si el sudoku tiene esa regla.
too-many-bytes = Esta imagen supera los 100 MB.
too-many-pixels = Esta imagen tiene más de 250 megapíxeles.
undecodable = El navegador no puede abrir esta imagen. Prueba con un archivo JPEG, PNG o WebP.
no-grid = No se encontró una cuadrícula completa en esta imagen.
no-digits = No se pudo leer ningún número en esta cuadrícula.
other-size = Esta cuadrícula es de { $side }×{ $side }. Nonet lee las de 9×9, 6×6 y 4×4.

too-much-memory =
    Abrir esta imagen ocuparía unos { $megabytes } MB de memoria, y el límite es de 500 MB.
    Recórtala o usa una captura de pantalla.

cages =
    Es un sudoku Killer, y sus jaulas no se pueden leer de una imagen. Pega su enlace o su texto.

regions =
    Es un sudoku irregular, pero no se distinguen sus regiones. Toma una foto más nítida, justo
    desde arriba, o pega su enlace.
