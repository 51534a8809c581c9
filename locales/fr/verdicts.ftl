correct = C’est juste
nothing-marked = Rien n’est marqué
nearly-there = Vous y êtes presque
another-technique = Une autre technique
not-proved = Ce n’est pas prouvé
incorrect = C’est faux
still-stuck = Juste, mais insuffisant
enter-a-digit = Choisissez une case vide, puis le chiffre qui y va.
strike-a-note = Choisissez une case, puis le chiffre à barrer dans ses notes.

incomplete =
    { $missing ->
        [one] Juste jusqu’ici, mais le même motif retire encore { $missing } note.
       *[other] Juste jusqu’ici, mais le même motif retire encore { $missing } notes.
    }

repeats =
    Le { $digit } ne peut pas aller en { $cell }{ -nbsp }: il y en a déjà un { FORM($house, "in") }.

not-a-candidate = Il n’y a pas de note { $digit } en { $cell }.

removes-the-solution =
    Le { $digit } est la réponse en { $cell }{ -nbsp }: aucune technique ne peut le retirer. Barrez
    les notes que le motif exclut, pas celles qui le forment.

guess =
    { $is-true ->
        [yes] Le { $digit } va bien en { $cell }, mais pour l’instant, rien ne le prouve.
       *[no] Le { $digit } ne va pas en { $cell }.
    }

not-the-only-place = Le { $digit } a encore d’autres places dans sa ligne, sa colonne et son bloc.
not-the-only-candidate = La case pourrait encore contenir { LIST($others, type: "disjunction") }.

other-technique =
    { $is-placed ->
        [yes] Le { $digit } va bien en { $cell }, mais c’est la technique
            «{ -nbsp }{ $other }{ -nbsp }» qui le montre.
       *[no] Le { $digit } est bien exclu en { $cell }, mais c’est la technique
            «{ -nbsp }{ $other }{ -nbsp }» qui le montre.
    } Cherchez plutôt «{ -nbsp }{ $taught }{ -nbsp }».

unproved =
    Le { $digit } ne va pas en { $cell }, c’est vrai, mais cette technique ne le prouve pas. Retirez
    cette marque et revoyez le motif.

unproved-by-any =
    Le { $digit } ne va pas en { $cell }, c’est vrai, mais aucune étape simple ne le prouve. Retirez
    cette marque et cherchez encore.

leads-nowhere =
    Cette étape est juste ({ $technique }), mais ne donne aucun chiffre. Cherchez-en une qui
    débloque la position.

not-the-sum = Aucune somme ne laisse exactement cette valeur à cette case.
