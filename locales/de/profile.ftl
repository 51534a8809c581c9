no-games-help =
    Beende ein Spiel, dann siehst du hier, welche Techniken es verlangt hat und wie du sie
    gemeistert hast.
title = Deine Techniken
needed = In Spielen nötig
unaided = Ohne Hilfe geschafft
time = Übliche Zeit
less-help = Zuletzt weniger Hilfe
more-help = Zuletzt mehr Hilfe
faster = Zuletzt schneller
slower = Zuletzt langsamer
steady = Kaum verändert
no-trend = Zu wenige Spiele für einen Trend
what-next = Als Nächstes lernen
next-in-line = Das ist der nächste Schritt auf deinem Lernweg.
nothing-to-suggest =
    Du kannst jede Technik, zu der es Aufgaben gibt, und keine hält dich immer wieder auf.

basis =
    { $games ->
        [1] Aus deinem letzten Spiel.
       *[other] Aus deinen letzten { $games } Spielen.
    }

method =
    Eine Technik ist in einem Spiel nötig, wenn sie der schwerste Schritt auf dem Weg zu deiner
    nächsten Zahl ist. Geschafft heißt, dass eine richtige Zahl folgte. Das beweist nicht, dass du
    die Technik benutzt hast. Die Zeit für Notizen zählt nicht mit. Ein Trend braucht { $games }
    Spiele.

needed-hints =
    { $games ->
        [1] Im letzten Spiel mit diesem Schritt hast du dafür einen Tipp geholt.
       *[other] In { $times } der letzten { $games } Spiele mit diesem Schritt hast du dafür einen
            Tipp geholt.
    }

missed =
    { $games ->
        [1] Im letzten Spiel mit diesem Schritt hast du dabei eine falsche Zahl eingetragen.
       *[other] In { $times } der letzten { $games } Spiele mit diesem Schritt hast du dabei eine
            falsche Zahl eingetragen.
    }

was-slow =
    { $games ->
        [1] Im letzten Spiel mit diesem Schritt hat er dich mindestens { $length } aufgehalten.
       *[other] In { $times } der letzten { $games } Spiele mit diesem Schritt hat er dich
            mindestens { $length } aufgehalten.
    }
