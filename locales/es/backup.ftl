on-this-device = En este dispositivo
export-title = Exportar

export-help =
    Tus partidas, estadísticas y ajustes solo están en este dispositivo. Guárdalos en un archivo
    para no perderlos o para llevarlos a otro.

export = Exportar a un archivo
not-exported = El navegador no pudo crear el archivo.
restore-title = Restaurar

restore-help =
    Recupera todo desde un archivo guardado o añade las partidas de otro dispositivo. Antes verás lo
    que contiene.

choose = Elegir una copia
preview-title = ¿Restaurar esta copia?
now = Ahora
after-merging = Unir
after-replacing = Sustituir
unfinished = Partidas a medias
finished = Partidas terminadas
daily-streak = Mejor racha diaria
exercises = Ejercicios resueltos
collections = Colecciones
nothing-new = Este dispositivo ya tiene todo lo de la copia, así que al unir no cambia nada.

merge-help =
    Al unir se conservan las partidas y los resultados de ambos, y los ajustes de este dispositivo.

replace-warning =
    Al sustituir, la copia ocupa el lugar de las partidas y los ajustes de este dispositivo.

can-undo = Las dos opciones se pueden deshacer.
merge = Unir
merged = La copia se unió a tus datos.

from-memory =
    No se pudo leer el almacenamiento del navegador, así que el archivo solo tiene lo que hay en
    esta ventana. Vuelve a exportar más tarde.

replace = Sustituir
restored = Copia restaurada.
undo-merge = Deshacer la unión
undo-replace = Deshacer sustitución
undone = Cambio deshecho. Lo que jugaste después sigue aquí.
nothing-changed = No ha cambiado nada.
exported = Busca { $name } en tus descargas.
made-on = Creada el { $date }.

moved-on =
    { $count ->
        [one] Una partida a medias avanzará hasta donde está en la copia.
       *[other] { $count } partidas a medias avanzarán hasta donde están en la copia.
    }

too-large = Este archivo supera los 512 MB: es demasiado grande para ser una copia de seguridad.
not-a-backup = Este archivo no es una copia de seguridad de Nonet.
damaged = Esta copia está dañada o incompleta.
newer = Esta copia es de una versión más reciente de Nonet. Actualiza la app para restaurarla.

newer-save =
    Este dispositivo tiene datos de una versión más reciente de Nonet. Actualiza primero la app.

no-room =
    El almacenamiento del navegador está bloqueado, en uso en otra ventana o sin espacio para esta
    copia.
