cell-name = Fila { $row }, columna { $column }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = vacía
notes = notas { LIST($digits, separator: " ") }
corner = esquina { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = fijo
conflict = conflicto
wrong = incorrecto
doubtful = dudoso
whole-row = Fila { $number }: { LIST($cells, separator: ", ") }
whole-column = Columna { $number }: { LIST($cells, separator: ", ") }
whole-box = Caja { $number }: { LIST($cells, separator: ", ") }
whole-diagonal = Diagonal { $number }: { LIST($cells, separator: ", ") }
whole-region = Región { $number }: { LIST($cells, separator: ", ") }
notes-on = Notas activadas
notes-off = Notas desactivadas
colours-on = Colores: teclas 1 a 4
colours-off = Paleta cerrada
no-colour-chosen = Ningún color elegido
eraser-on = Borrador activado
eraser-off = Borrador desactivado
no-empty-cell = No hay otra casilla vacía
selection-cleared = Selección anulada
no-selection = Ninguna casilla seleccionada
given-stays = Un número fijo no se puede cambiar
nothing-to-undo = Nada que deshacer
nothing-to-fill = Todas las casillas vacías tienen sus notas
chain-ended = Cadena terminada
no-candidate = Aquí no es candidato
too-many-links = Demasiados enlaces
nothing-to-return-to = No hay adónde volver
nothing-to-redo = Nada que rehacer
link-from = Enlace desde { $candidate }
highlighted = Se resalta { $digit }
highlight-cleared = Resaltado desactivado
selected = Casillas seleccionadas: { $count }
hint-closed = Pista cerrada
offer = { $words } Pulsa Enter: { $label }.
won = Resuelto en { $time }
lost = Error. Sin vidas: partida perdida
entered = Pusiste { $contents }
repeats = { $contents } se repite. { $mistakes }
wrong-sum = Con { $contents } no cuadra la suma de la jaula. { $mistakes }
is-wrong = { $contents } está mal. { $lives }

note-changed =
    { $is-added ->
        [yes] Nota { LIST($digits, separator: " ") } puesta
       *[no] Nota { LIST($digits, separator: " ") } quitada
    }

corner-changed =
    { $is-added ->
        [yes] Nota de esquina { LIST($digits, separator: " ") } puesta
       *[no] Nota de esquina { LIST($digits, separator: " ") } quitada
    }

colour-removed = Color quitado
link-removed = Enlace quitado
bookmark-set = Marcador puesto
erased = Borrado
filled = Notas puestas
restarted = Solo quedan los números fijos
returned = De vuelta en el marcador
position-opened = Posición abierta
hint-applied = Pista aplicada
undone = Deshecho
redone = Rehecho
changed-link = { $what }. { $link }
changed-cells = { $what }. Casillas cambiadas: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Otras casillas cambiadas: { $others }
    }
