title = Teclado
others = Todo lo demás

introduction =
    Puedes jugar toda la partida solo con el teclado. Las teclas funcionan con cualquier
    distribución.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Moverse

extend =
    .keys = Mayús + ← ↑ ↓ →
    .action = Seleccionar varias casillas

next-empty =
    .keys = E | Mayús + E
    .action = Casilla vacía siguiente o anterior

digit =
    .keys = 1–9
    .action = Poner un número

note =
    .keys = Mayús + 1–9
    .action = Poner o quitar una nota

erase =
    .keys = Retroceso | Supr | 0
    .action = Borrar

note-mode =
    .keys = N
    .action = Modo de notas

all-notes =
    .keys = F
    .action = Anotar todo

palette =
    .keys = P
    .action = Colorear casillas, con 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Deshacer

redo =
    .keys = Y | Ctrl/Cmd + Mayús + Z
    .action = Rehacer

hint =
    .keys = H
    .action = Abrir una pista o su siguiente etapa

proof =
    .keys = ← | →
    .action = Recorrer una demostración larga

confirm =
    .keys = Enter
    .action = Aplicar la pista o poner el número elegido

cancel =
    .keys = Esc
    .action = Cerrar la pista o quitar la selección

read-out =
    .keys = R | C | B
    .action = Leer la fila, la columna o la caja (lectores de pantalla)

menu =
    .keys = M
    .action = Menú

help =
    .keys = F1 | ?
    .action = Esta lista

next-mode =
    .keys = Espacio | Mayús + Espacio
    .action = Modo siguiente o anterior

mode =
    .keys = X | N | V | L
    .action = Esquina, Centro, Color o Enlace

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Nota central

corner-mark =
    .keys = Alt + 1–9
    .action = Nota de esquina

colour =
    .keys = Ctrl/Cmd + Mayús + 1–6
    .action = Color

colour-target =
    .keys = 7 | 8
    .action = En Color: casillas enteras, o la nota cuyo número pulses después

link =
    .keys = 1–9
    .action = En Enlace: empezar o continuar una cadena

link-kind =
    .keys = Mayús + L
    .action = Hacer fuerte o débil el siguiente enlace

check-chain =
    .keys = K
    .action = Comprobar la cadena

pairs =
    .keys = G
    .action = Resaltar casillas con dos candidatos

bookmark =
    .keys = T | Mayús + T
    .action = Poner el marcador o volver a él

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Número, Esquina, Centro, Color o Enlace

sudokupad-corner-mark =
    .keys = Mayús + 1–9
    .action = Nota de esquina

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Deshacer

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Rehacer

sudokupad-read-out =
    .keys = R | Mayús + C | B
    .action = Leer la fila, la columna o la caja (lectores de pantalla)
