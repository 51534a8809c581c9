dismiss = Cerrar

not-saving =
    No se está guardando: el almacenamiento del navegador está lleno o bloqueado. Sigue jugando:
    Nonet lo seguirá intentando.

export = Exportar

not-read =
    No se pudieron leer tus partidas: el almacenamiento del navegador está bloqueado o en uso en
    otra ventana. Nonet lo seguirá intentando.

not-migrated =
    Tus partidas anteriores están a salvo, pero no se descargó la parte de Nonet que las abre.
    Revisa tu conexión y recarga la página.

damaged = Parte de tus datos está dañada y no se pudo leer. Se apartó, y todo lo demás está bien.

newer =
    Parte de tus datos es de una versión más reciente de Nonet. Recarga para actualizar. Hasta
    entonces, no se guardarán los cambios en esa parte.

game-gone = Esa partida se sustituyó o se eliminó en otra ventana.
no-language = No se descargó tu idioma. Revisa tu conexión o recarga la página.

worker-failed =
    El motor de sudokus no se cargó o se detuvo. Revisa tu conexión y vuelve a intentarlo.

worker-silent = El motor de sudokus no responde. Vuelve a intentarlo.
worker-outdated = Nonet se actualizó. Recarga la página para continuar.
update-ready = Hay una nueva versión.
update = Actualizar
not-downloaded-title = No se pudo descargar

not-downloaded =
    Esta parte de Nonet no se descargó. Revisa tu conexión y vuelve a intentarlo. Si no funciona,
    recarga la página.
