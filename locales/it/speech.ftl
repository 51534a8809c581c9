cell-name = Riga { $row }, colonna { $column }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = vuota
notes = note { LIST($digits, separator: " ") }
corner = angolo { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = indizio
conflict = conflitto
wrong = sbagliata
doubtful = dubbia
whole-row = Riga { $number }: { LIST($cells, separator: ", ") }
whole-column = Colonna { $number }: { LIST($cells, separator: ", ") }
whole-box = Riquadro { $number }: { LIST($cells, separator: ", ") }
whole-diagonal = Diagonale { $number }: { LIST($cells, separator: ", ") }
whole-region = Regione { $number }: { LIST($cells, separator: ", ") }
notes-on = Note attivate
notes-off = Note disattivate
colours-on = Colori: tasti da 1 a 4
colours-off = Colori chiusi
no-colour-chosen = Nessun colore scelto
eraser-on = Gomma attivata
eraser-off = Gomma disattivata
no-empty-cell = Nessun’altra casella vuota
selection-cleared = Selezione tolta
no-selection = Nessuna casella selezionata
given-stays = Un indizio non si può cambiare
nothing-to-undo = Nulla da annullare
nothing-to-fill = Ogni casella vuota ha già le note
chain-ended = Catena terminata
no-candidate = Qui non è un candidato
too-many-links = Troppi legami
nothing-to-return-to = Nulla a cui tornare
nothing-to-redo = Nulla da ripetere
link-from = Legame da { $candidate }
highlighted = { $digit } in evidenza
highlight-cleared = Evidenziazione tolta
selected = Caselle selezionate: { $count }
hint-closed = Aiuto chiuso
offer = { $words } Premi Invio: { $label }.
won = Risolto in { $time }
lost = Errore. Vite finite: partita persa
entered = Hai scritto { $contents }
repeats = { $contents } si ripete. { $mistakes }
wrong-sum = { $contents } non fa tornare la somma della gabbia. { $mistakes }
is-wrong = { $contents } è un errore. { $lives }

note-changed =
    { $is-added ->
        [yes] Nota { LIST($digits, separator: " ") } aggiunta
       *[no] Nota { LIST($digits, separator: " ") } tolta
    }

corner-changed =
    { $is-added ->
        [yes] Nota d’angolo { LIST($digits, separator: " ") } aggiunta
       *[no] Nota d’angolo { LIST($digits, separator: " ") } tolta
    }

colour-removed = Colore tolto
link-removed = Legame tolto
bookmark-set = Segnalibro messo
erased = Cancellato
filled = Note inserite
restarted = Restano solo gli indizi
returned = Di nuovo al segnalibro
position-opened = Posizione aperta
hint-applied = Aiuto applicato
undone = Annullato
redone = Ripetuto
changed-link = { $what }. { $link }
changed-cells = { $what }. Caselle cambiate: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Altre caselle cambiate: { $others }
    }
