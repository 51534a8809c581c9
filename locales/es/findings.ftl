start = El inicio
needed = Técnica necesaria: { $technique }
stall = { $length }, a partir de { $from }
no-stalls = Ningún atasco llegó a durar { $shortest }.

set-aside =
    { $count ->
        [1] El número rojo era incorrecto, y este paso no lo usa.
       *[other] Los números rojos eran incorrectos, y este paso no los usa.
    }

hinted = Las pistas te mostraron: { LIST($techniques, separator: ", ") }.
wrong-entry = El { $digit } que pusiste en el minuto { $at }

stood =
    { $to-the-end ->
        [yes] En el tablero durante { $length }, hasta el final
       *[no] En el tablero durante { $length }
    }

stood-briefly =
    { $to-the-end ->
        [yes] En el tablero hasta el final
       *[no] En el tablero menos de un segundo
    }

why-wrong =
    Pusiste un { $digit } en { $cell }, pero ahí va un { $truth }. { $was-shown ->
        [yes] Contó como error.
       *[no] No chocaba con ningún otro número, por eso no se marcó en rojo.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Número incorrecto
move-entry = Número
move-mistake = Número repetido
move-note = Cambio de notas
move-erase = Casilla borrada
move-paint = Cambio de color
move-fill = Todas las notas puestas
move-restart = Reinicio
move-advice = Pista aplicada
move-undo = Deshacer
move-redo = Rehacer
move-link = Cambio de enlace
move-bookmark = Marcador puesto
move-return = Vuelta al marcador
move-position = Posición abierta desde un enlace
move-hint = Pista pedida
move-check = Números comprobados
move-chain-check = Cadena comprobada
move-solution = Pasos de la solución consultados
move-finish = Se pulsó «Terminar»
move-marking = Cambio en «Marcar números incorrectos»
move-step-hint = Pista: { $technique }
