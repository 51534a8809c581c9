correct = Esatto
nothing-marked = Non hai segnato nulla
nearly-there = Ci sei quasi
another-technique = Un’altra tecnica
not-proved = Non dimostrato
incorrect = Sbagliato
still-stuck = Giusto, ma non basta
enter-a-digit = Seleziona una casella vuota, poi la cifra da scriverci.
strike-a-note = Seleziona una casella, poi la cifra da barrare nelle sue note.

incomplete =
    { $missing ->
        [one] Fin qui tutto giusto, ma lo stesso schema toglie ancora { $missing } nota.
       *[other] Fin qui tutto giusto, ma lo stesso schema toglie altre { $missing } note.
    }

repeats = { $cell } non può essere { $digit }: c’è già un { $digit } { FORM($house, "in") }.
not-a-candidate = In { $cell } non c’è la nota { $digit }.

removes-the-solution =
    In { $cell } va proprio la cifra { $digit }, quindi nessuna tecnica può toglierla. Barra le note
    che lo schema esclude, non quelle che lo formano.

guess =
    { $is-true ->
        [yes] In effetti { $cell } è { $digit }, ma per ora nulla lo dimostra.
       *[no] { $cell } non è { $digit }.
    }

not-the-only-place =
    { $digit ->
        [1] L’{ $digit }
        [8] L’{ $digit }
       *[other] Il { $digit }
    } ha ancora altri posti nella riga, nella colonna e nel riquadro.

not-the-only-candidate = La casella potrebbe ancora essere { LIST($others, type: "disjunction") }.

other-technique =
    { $is-placed ->
        [yes] È vero, { $cell } è { $digit }, ma lo dimostra un’altra tecnica: «{ $other }».
       *[no] È vero, { $cell } non è { $digit }, ma lo dimostra un’altra tecnica: «{ $other }».
    } Qui cerca invece «{ $taught }».

unproved =
    È vero che { $cell } non è { $digit }, ma questa tecnica non lo dimostra. Togli quel segno e
    ricontrolla lo schema.

unproved-by-any =
    È vero che { $cell } non è { $digit }, ma nessun passo semplice lo dimostra. Togli quel segno e
    guarda di nuovo.

leads-nowhere =
    Il passo è valido ({ $technique }), ma non porta a nessuna cifra. Cercane uno che sblocchi la
    posizione.

not-the-sum = Nessuna somma lascia a questa casella proprio quella cifra.
