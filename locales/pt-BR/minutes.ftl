about = ≈{ "\u00A0" }{ $minutes }{ "\u00A0" }min

i-have =
    { $minutes ->
        [one] Tenho { $minutes } minuto
       *[other] Tenho { $minutes } minutos
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, o mais rápido que há
typical-pace =
    Os tempos são os de um jogador típico. Após três vitórias sem dicas, eles passam a seguir o seu
    ritmo.
own-pace = Os tempos seguem o seu ritmo nas últimas partidas.
game-kept = A partida em andamento fica salva.
