about = ca. { $minutes }{ "\u00A0" }min

i-have =
    { $minutes ->
        [one] Ich habe { $minutes }{ "\u00A0" }Minute
       *[other] Ich habe { $minutes }{ "\u00A0" }Minuten
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, schneller geht keins
typical-pace =
    Die Zeiten sind typische Werte. Nach drei Siegen ohne Tipps richten sie sich nach deinem Tempo.
own-pace = Die Zeiten richten sich nach deinem Tempo in den letzten Spielen.
game-kept = Ein offenes Spiel bleibt erhalten.
