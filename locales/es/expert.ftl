tools = Modo experto
tools-help = Notas de esquina, seis colores, enlaces entre candidatos y un marcador.
offer = Modo experto: notas de esquina, colores y cadenas.
turn-on = Activar
in-middle = Notas centrales agrupadas
in-middle-help = Si no, cada una tiene su lugar, salvo que la casilla tenga notas de esquina.
labels = Coordenadas
labels-help = Numera filas y columnas, y las pistas nombran las casillas como r5c9.
sudokupad = Teclas de SudokuPad
sudokupad-help = Z, X, C y V eligen el modo, y Mayús escribe una nota de esquina.
pairs = Resaltar casillas con dos candidatos
pairs-on = Casillas con dos candidatos resaltadas
pairs-off = Resaltado desactivado
patterns = Colores con trama
patterns-help = Con contraste alto siempre la llevan.
mode = Modo de entrada
next-link = Tipo del siguiente enlace
links = Enlaces
check-chain = Comprobar cadena
clear-links = Quitar enlaces
set-bookmark = Poner marcador
to-bookmark = Ir al marcador
no-links = Primero dibuja una cadena: en el modo Enlace, elige una casilla y pulsa su candidato.
ruled-out = El enlace desde el { $digit } ({ $place }) falla: esa casilla ya ve ese número.
unrelated = El enlace entre el { $one } y el { $other } falla: no se descartan entre sí.

third-candidate =
    El enlace fuerte entre el { $one } y el { $other } ({ $place }) falla: esa casilla tiene una
    tercera nota.

third-place =
    El enlace fuerte del { $digit } en { $house } falla: ese número tiene ahí un tercer lugar.

no-removal =
    Todos los enlaces son válidos, pero ningún candidato ve los dos extremos fuertes de la cadena.

misled =
    La cadena descartaría por error el { LIST($digits, separator: ", el ", last: " y el ") }: algo
    está mal en tus números o tus notas.

removes =
    { COUNT($digits) ->
        [1] La cadena es válida y descarta el { LIST($digits) } donde aparece en rojo.
       *[other] La cadena es válida y descarta el
            { LIST($digits, separator: ", el ", last: " y el ") } donde aparecen en rojo.
    }

spoken-verdict = { $verdict } { LIST($places, separator: "; ") }
apply = Quitar
position = Copiar esta posición
position-link = Enlace con notas
givens = Solo fijos
digits = Fijos y míos
pencil-marks = Candidatos
position-help = Para un amigo, un foro u otro programa.
replace-title = ¿Abrir esta posición?

replace-warning =
    Ya empezaste este sudoku. La nueva posición sustituirá a la tuya, que podrás recuperar con
    «Deshacer».

replace = Sustituir
not-opened = No se abrió la posición

damaged =
    La posición de este enlace está dañada: está incompleta o tiene un carácter incorrecto. Pide el
    enlace otra vez.

newer =
    La posición de este enlace es de una versión más reciente de Nonet. Actualiza la app para
    abrirla.

puzzle-alone = Jugar el sudoku sin ella
