language = Lingua
browser-language = Auto

theme = Tema
system = Sistema
light = Chiaro
dark = Scuro
contrast = Contrasto elevato
own = Personalizza
accent = Colore
accent-unused = Il contrasto elevato ha i suoi colori.
blue = Blu
teal = Turchese
green = Verde
violet = Viola
symbols = Gioca con
digits = Cifre
letters = Lettere
colours = Colori

letters-help =
    Si scrivono con i tasti da A a I, le cui scorciatoie richiedono Alt. Nei Killer e nelle lezioni
    restano le cifre.

colours-help =
    Ogni colore ha dentro la sua cifra. Nei Killer e nelle lezioni restano le cifre normali.

small-shapes = Forme nelle griglie piccole
small-shapes-help = Cerchi, stelle e cuori nei 4×4 e 6×6.
numpad = 7 8 9 in alto
numpad-help = Come su una calcolatrice, quando il tastierino ha tre file.
playing = Gioco
more = Altre impostazioni
mark-wrong = Segnala cifre sbagliate

mark-wrong-help =
    Una cifra sbagliata diventa subito rossa, anche con errori illimitati. La partita non vale per i
    record.

digit-first = Prima la cifra
digit-first-help = Scegli una cifra, poi tocca le caselle.
tidy-notes = Tieni le note in ordine
tidy-notes-help = Quando scrivi una cifra, sparisce dalle note della sua riga, colonna e riquadro.
all-notes = Inizia con tutte le note
all-notes-help = Ogni nuovo sudoku mostra che cosa può andare in ogni casella.
quick-ending = Finale rapido

quick-ending-help =
    Completa riempie le ultime caselle facili, e un doppio tocco conferma l’unica nota di una
    casella.

pad-on-left = Tasti a sinistra
pad-on-left-help = Con lo schermo in verticale, cambiano lato solo gli strumenti.
show-clock = Mostra il timer
show-clock-help = Il tempo conta anche quando è nascosto.
shade-peers = Ombreggia riga, colonna e riquadro
highlight-digits = Evidenzia la stessa cifra
highlight-notes = Evidenziala anche nelle note
vibration = Vibrazione
vibration-help = Sui dispositivi che la supportano.
keep-awake = Schermo acceso mentre giochi
offline-copy = Copia offline
offline-ready = Pronta. Nonet funziona senza connessione.
offline-pending = Non ancora pronta. Si scarica da sola mentre sei online.
offline-unavailable = Qui il browser non può conservarla, perciò Nonet richiede una connessione.
data = I tuoi dati
data-help = Partite e statistiche restano su questo dispositivo. Non viene inviato nulla.
