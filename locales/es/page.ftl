app-name = Nonet Sudoku

description =
    Sudoku en el que nunca hay que adivinar. Funciona sin conexión, sin cuenta, sin anuncios y sin
    rastreo.

screenshot-play = Una partida con notas, en un teléfono
screenshot-hint = Una pista dibujada en el tablero y explicada
screenshot-wide = Una partida con el tema oscuro, en una pantalla ancha
loading = Cargando…
reload = Recargar
not-loaded-title = Nonet no se cargó
not-loaded = Revisa tu conexión y vuelve a intentarlo. Tus partidas están a salvo.
unsupported-title = Nonet no funciona aquí
unsupported = Necesita WebAssembly. Actualiza tu navegador o permítelo en este sitio.
crashed-title = Algo salió mal
crashed = Nonet tuvo que detenerse. Recarga para seguir desde tu última jugada guardada.
outdated-title = Actualiza tu navegador
outdated = Nonet necesita como mínimo Safari o iOS 16, Chrome 105 o Firefox 115.
