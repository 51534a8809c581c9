correct = Richtig
nothing-marked = Nichts markiert
nearly-there = Fast geschafft
another-technique = Eine andere Technik
not-proved = Nicht bewiesen
incorrect = Falsch
still-stuck = Richtig, aber nicht genug
enter-a-digit = Wähle ein leeres Feld und dann die Zahl, die dort hingehört.
strike-a-note = Wähle ein Feld und dann die Zahl, die du aus seinen Notizen streichen willst.

incomplete =
    { $missing ->
        [one] Bisher richtig, aber dasselbe Muster streicht noch { $missing } Notiz.
       *[other] Bisher richtig, aber dasselbe Muster streicht noch { $missing } Notizen.
    }

repeats =
    { $cell } kann keine { $digit } sein: { CAPITAL(FORM($house, "in")) } steht schon eine
    { $digit }.

not-a-candidate = In { $cell } ist keine { $digit } notiert.

removes-the-solution =
    Die { $digit } ist die Lösung für { $cell }, das kann keine Technik ausschließen. Streiche die
    Notizen, die das Muster ausschließt, nicht die, aus denen es besteht.

guess =
    { $is-true ->
        [yes] { $cell } ist am Ende wirklich eine { $digit }, aber noch ist das geraten.
       *[no] { $cell } ist keine { $digit }.
    }

not-the-only-place = Die { $digit } hat in Zeile, Spalte und Block jeweils noch andere Plätze.
not-the-only-candidate = Das Feld könnte auch noch { LIST($others, type: "disjunction") } sein.

other-technique =
    { $is-placed ->
        [yes] Stimmt, { $cell } ist eine { $digit }, aber das zeigt die Technik „{ $other }“.
       *[no] Stimmt, { $cell } ist keine { $digit }, aber das zeigt die Technik „{ $other }“.
    } Gesucht ist „{ $taught }“.

unproved =
    { $cell } ist zwar keine { $digit }, aber diese Technik beweist das nicht. Nimm die Markierung
    weg und prüfe das Muster noch einmal.

unproved-by-any =
    { $cell } ist zwar keine { $digit }, aber kein einfacher Schritt beweist das. Nimm die
    Markierung weg und such weiter.

leads-nowhere =
    Der Schritt stimmt ({ $technique }), führt aber zu keinem Eintrag. Suche einen, der dich
    weiterbringt.

not-the-sum = Keine Summe lässt genau das für dieses Feld übrig.
