today = Heute
to-today = Zu heute
previous-month = Voriger Monat
next-month = Nächster Monat
day-name = { LIST($parts, separator: ". ") }
solved-levels = Gelöst: { LIST($levels, separator: ", ") }
begun-levels = Begonnen: { LIST($levels, separator: ", ") }
in-streak = Teil einer Serie
not-begun = Ungespielt
lost = Verloren
solved = Gelöst
progress = { $filled } von { $blanks } · { LIST($details, separator: " · ") }
solved-with-time = Gelöst · { $time }
solved-in = Gelöst in { $time }
continue-replay = Weiterspielen
replay-rule = Noch einmal zu spielen ändert dieses Ergebnis nicht.
streak-rule =
    Löse jeden Tag eines der sechs Rätsel, damit deine Serie hält. Beginnst du vor Mitternacht,
    darfst du es später beenden. Alle bekommen dieselben Rätsel, und auch frühere kannst du spielen.

days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

on-hold = Pausiert

rescue =
    { $days ->
        [0] Mit dem Rätsel von gestern kannst du noch eine Serie starten.
        [one] Du kannst deine Serie von { $days } Tag noch retten.
       *[other] Du kannst deine Serie von { $days } Tagen noch retten.
    }

finish-yesterdays = Gestriges Rätsel beenden

result =
    { $days ->
        [0] { $date } · Noch keine Serie
        [one] { $date } · Serie: { $days } Tag
       *[other] { $date } · Serie: { $days } Tage
    }

replay-result = { $date } · Wiederholt, zählt nicht
