title = Conserva tus partidas
back-up = Hacer una copia
why-on-ios = Si no instalas Nonet, este navegador puede borrarlas tras siete días sin visitas.
why-on-mac = Si no instalas Nonet, Safari puede borrarlas tras siete días sin visitas.

# Safari’s name for the button differs between Spain and Latin America.
how-on-ios =
    Para instalar la app, toca «Compartir» en el navegador y luego «Añadir a pantalla de inicio» o
    «Agregar a Inicio».

how-on-mac =
    Para instalar la app en macOS 14 o posterior, elige «Archivo» y luego «Añadir al Dock» o
    «Agregar al Dock».

starts-empty = La app instalada empieza vacía: haz aquí una copia de seguridad y restáurala allí.
