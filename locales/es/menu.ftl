check = Comprobar
check-cost = Cuenta como pista
pause = Pausar
new-puzzle = Nuevo sudoku
restart = Reiniciar
colour-cells = Colorear
sound = Sonido
install = Instalar la app

ios-steps =
    Toca «Compartir» en la barra del navegador y luego «Añadir a pantalla de inicio» o «Agregar a
    Inicio». La app instalada empieza vacía. Para llevarte tus partidas, exporta antes una copia de
    seguridad.
