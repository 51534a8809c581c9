no-game = Aún no hay partidas que analizar

no-game-help =
    Termina una partida, ganes o pierdas, y aquí podrás reproducirla y ver en qué se fue el tiempo.

not-here = Esta partida no está aquí

not-here-help =
    Las partidas solo se guardan en el navegador donde se jugaron. Esta se eliminó o es de otro.

digits-axis = Números hallados
timeline = Línea de tiempo
replay = Reproducir
stop = Pausar
previous-move = Jugada anterior
next-move = Jugada siguiente
mistakes = Errores
unnoticed = Sin marcar

unnoticed-help =
    Un número incorrecto que aún no rompe ninguna regla no se pone rojo, y por eso no cuenta como
    error en los resultados.

hints = Pistas
stall = Atasco
go-to-next = Salta al siguiente caso
stalls = Dónde te atascaste
wrong-entry = Primer número incorrecto
no-wrong-entry = Ninguno: todos los que pusiste eran correctos.
hardest-step = El paso más difícil de la partida
