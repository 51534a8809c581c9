start = Der Anfang
needed = Nötige Technik: { $technique }
stall = { $length }, ab { $from }
no-stalls = Nirgends { $shortest } oder länger.

set-aside =
    { $count ->
        [1] Die rote Zahl war falsch und zählt für diesen Schritt nicht.
       *[other] Die roten Zahlen waren falsch und zählen für diesen Schritt nicht.
    }

hinted = Tipps haben dir gezeigt: { LIST($techniques, separator: ", ") }.
wrong-entry = Die { $digit }, eingetragen bei { $at }

stood =
    { $to-the-end ->
        [yes] Stand { $length } im Gitter, bis zum Ende
       *[no] Stand { $length } im Gitter
    }

stood-briefly =
    { $to-the-end ->
        [yes] Stand bis zum Ende im Gitter
       *[no] Stand weniger als eine Sekunde im Gitter
    }

why-wrong =
    Du hast in { $cell } eine { $digit } eingetragen, richtig ist dort aber die { $truth }.
    { $was-shown ->
        [yes] Das zählte als Fehler.
       *[no] Der Eintrag widersprach keinem anderen und wurde deshalb nicht rot.
    }

caption-in-cell = { $what }: { $place }
caption-with-digit = { $what } { $digit }: { $place }
move-wrong = Falsche Zahl
move-entry = Zahl
move-mistake = Doppelte Zahl
move-note = Notizen geändert
move-erase = Gelöscht
move-paint = Farbe geändert
move-fill = Alle Notizen eingetragen
move-restart = Neu begonnen
move-advice = Tipp angewendet
move-undo = Zug zurück
move-redo = Zug vor
move-link = Verbindung geändert
move-bookmark = Lesezeichen gesetzt
move-return = Zurück zum Lesezeichen
move-position = Stellung aus einem Link geöffnet
move-hint = Tipp geholt
move-check = Zahlen geprüft
move-chain-check = Kette geprüft
move-solution = Lösungsweg geöffnet
move-finish = „Auffüllen“ gedrückt
move-marking = Markierung falscher Zahlen umgeschaltet
move-step-hint = Tipp: { $technique }
