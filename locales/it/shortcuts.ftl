title = Tastiera
others = Tutto il resto
introduction = Puoi giocare un’intera partita senza mouse. I tasti funzionano con qualsiasi layout.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Spostati

extend =
    .keys = Maiusc + ← ↑ ↓ →
    .action = Seleziona più caselle

next-empty =
    .keys = E | Maiusc + E
    .action = Casella vuota successiva o precedente

digit =
    .keys = 1–9
    .action = Scrivi una cifra

note =
    .keys = Maiusc + 1–9
    .action = Aggiungi o togli una nota

erase =
    .keys = Backspace | Canc | 0
    .action = Cancella

note-mode =
    .keys = N
    .action = Modalità note

all-notes =
    .keys = F
    .action = Note auto

palette =
    .keys = P
    .action = Colora le caselle, con 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Annulla

redo =
    .keys = Y | Ctrl/Cmd + Maiusc + Z
    .action = Ripeti

hint =
    .keys = H
    .action = Apri un aiuto, o la sua fase successiva

proof =
    .keys = ← | →
    .action = Scorri una lunga dimostrazione

confirm =
    .keys = Invio
    .action = Applica l’aiuto, o scrivi la cifra scelta

cancel =
    .keys = Esc
    .action = Chiudi l’aiuto, o deseleziona

read-out =
    .keys = R | C | B
    .action = Leggi la riga, la colonna o il riquadro (screen reader)

menu =
    .keys = M
    .action = Menu

help =
    .keys = F1 | ?
    .action = Questo elenco

next-mode =
    .keys = Spazio | Maiusc + Spazio
    .action = Modalità successiva o precedente

mode =
    .keys = X | N | V | L
    .action = Angolo, Centro, Colore o Legame

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Nota centrale

corner-mark =
    .keys = Alt + 1–9
    .action = Nota d’angolo

colour =
    .keys = Ctrl/Cmd + Maiusc + 1–6
    .action = Colore

colour-target =
    .keys = 7 | 8
    .action = In Colore: lo sfondo delle caselle, o la nota di cui premi poi la cifra

link =
    .keys = 1–9
    .action = In Legame: inizia o continua una catena

link-kind =
    .keys = Maiusc + L
    .action = Rendi forte o debole il prossimo legame

check-chain =
    .keys = K
    .action = Verifica la catena

pairs =
    .keys = G
    .action = Evidenzia le caselle con due candidati

bookmark =
    .keys = T | Maiusc + T
    .action = Metti il segnalibro, o tornaci

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Cifra, Angolo, Centro, Colore o Legame

sudokupad-corner-mark =
    .keys = Maiusc + 1–9
    .action = Nota d’angolo

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Annulla

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Ripeti

sudokupad-read-out =
    .keys = R | Maiusc + C | B
    .action = Leggi la riga, la colonna o il riquadro (screen reader)
