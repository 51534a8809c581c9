nothing-here = No hay nada en esta dirección
nothing-here-help = Está incompleta o mal escrita, o indica un día o un paso que no existe.
afresh = Abrir la página de nuevo
