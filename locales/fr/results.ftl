results = Résultats
solved = Résolu
lost = Vies épuisées
new-record = Nouveau record
details = Détails
code = Code de la grille
copy-code = Copier le code
copied = Copié
not-copied = Copie impossible. Sélectionnez plutôt le texte.
to-the-calendar = Calendrier
play-again = Réessayer
headline = { $outcome }, { $time }

another =
    { $level ->
        [easy] Autre Facile
        [medium] Autre Moyen
        [hard] Autre Difficile
       *[insane] Autre Infernal
    }

another-newspaper = Autre Journal
another-killer = Autre Killer
another-jigsaw = Autre Irrégulier
another-diagonal = Autre Diagonal
another-small = Autre { $size }
faster = { $gap } de moins que votre moyenne
average = Pile dans votre moyenne
slower = { $gap } de plus que votre moyenne
under-estimate = { $gap } de moins que prévu ({ $minutes }{ -nbsp }min)
as-estimated = Comme prévu{ -nbsp }: environ { $minutes }{ -nbsp }min
over-estimate = { $gap } de plus que prévu ({ $minutes }{ -nbsp }min)
try-newspaper = Essayer une grille Journal
medium-is-too-full = Moins de chiffres, mêmes techniques
hard-is-too-technical = Aussi vide qu’en Difficile, sans Wings
count-line = { LIST($counts, separator: " · ") }

mistakes =
    { $count ->
        [0] Sans erreur
        [one] { $count }{ -nbsp }erreur
       *[other] { $count }{ -nbsp }erreurs
    }

put-right =
    { $count ->
        [one] { $count } chiffre faux corrigé
       *[other] { $count } chiffres faux corrigés
    }

hints =
    { $count ->
        [one] { $count }{ -nbsp }indice
       *[other] { $count }{ -nbsp }indices
    }

best-time = Record{ -nbsp }{ $time }

games =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } · { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    } · Réussite{ -nbsp }{ $rate }{ -nbsp }%

in-a-row = Victoires d’affilée{ -nbsp }: { $now } (record{ -nbsp }: { $best })

daily-killers =
    Killers du jour résolus{ -nbsp }: { $count } ·
    Meilleure{ -nbsp }série{ -nbsp }:{ -nbsp }{ $days }

dailies =
    Résolus à ce niveau{ -nbsp }: { $count } · Meilleure{ -nbsp }série{ -nbsp }:{ -nbsp }{ $days }
