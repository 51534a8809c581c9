which-digit = Lequel de ces chiffres est certain{ -nbsp }?
which-note = Quelle note ce motif retire-t-il{ -nbsp }?

do-not-guess =
    En cas de doute, dites-le{ -nbsp }: un coup de chance vous ferait commencer trop loin.

do-not-know = Je ne sais pas
option = { $digit } en { $cell }
found = Votre parcours est prêt

from-the-start =
    Aucune technique n’est comptée comme acquise. Chaque leçon prend environ une minute.

known =
    { $count ->
        [1] Vous connaissez la première technique{ -nbsp }: { $last }.
       *[other] Les { $count } premières techniques comptent désormais comme acquises. La
            dernière{ -nbsp }: { $last }.
    } Vous pouvez changer cela dans chaque leçon.

to-the-path = Voir la suite
