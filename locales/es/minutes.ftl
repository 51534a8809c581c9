about =
    { $minutes ->
        [one] ≈{ "\u00A0" }{ $minutes }{ "\u00A0" }min
       *[other] unos { $minutes }{ "\u00A0" }min
    }

i-have =
    { $minutes ->
        [one] Tengo { $minutes } minuto
       *[other] Tengo { $minutes } minutos
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, el más rápido que hay

typical-pace =
    Los tiempos son los de un jugador típico. Tras tres victorias sin pistas, se ajustan a tu ritmo.

own-pace = Los tiempos se ajustan al ritmo de tus últimas partidas.
game-kept = Tu partida a medias se conserva.
