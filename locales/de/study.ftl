no-game = Kein Rätsel geöffnet
no-game-help = Starte oder öffne zuerst ein Spiel.
tools-off = Die Profi-Werkzeuge sind aus
tools-off-help = Schalte sie in den Einstellungen ein, um alle Schritte zu sehen.
wrong-digits =
    Einige deiner Zahlen sind falsch, daher lässt sich noch nichts folgern. Ein Tipp zeigt, welche.
solved = Gelöst
solved-help = Jede Zahl wurde bewiesen, keine geraten.
hardest = Schwerster
to-hardest = Zum nächsten der schwersten Schritte

available =
    { $is-solved ->
        [yes] Gelöst.
       *[no] { $count ->
                [0] Nur eine Forcing Chain oder ein Forcing Net führt weiter. Ein Tipp zeigt, wie.
               *[other] Schritte in dieser Stellung: { $count }.
            }
    }

step = Schritt { $number } von { $count }
