source = Grille, lien ou code

source-help = Collez ici un sudoku, un lien ou une image, ou remplissez la grille.

paste = Coller
file = Fichier
clear = Vider
pasted-text = Texte collé

not-pasted =
    Le navigateur a bloqué l’accès au presse-papiers. Collez plutôt dans le champ ci-dessus.

file-unreadable = Le fichier n’a pas pu être lu. Choisissez-le de nouveau.

not-shared =
    L’élément partagé n’est pas arrivé. Enregistrez-le, puis ouvrez-le avec le bouton Fichier.

not-opened = Impossible d’ouvrir «{ -nbsp }{ $name }{ -nbsp }». { $cause }
is-backup = C’est une sauvegarde de Nonet, pas une grille.
check-backup = Voir le contenu
previous = Ceci est la grille précédente.
keep = La garder
carry-on = Continuer
start-afresh = Recommencer
is-solved = Vos chiffres la résolvent déjà.
solved = Résolue
begun = En cours
givens-pad = Chiffres de départ
blank = Vide
needs-17 = Il faut au moins 17 chiffres de départ.
needs-more = Encore plusieurs solutions. Continuez la saisie.
unplayable = Injouable
page = Page
previous-page = Page précédente
next-page = Page suivante
of-pages = sur { $count }

puzzles =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }

givens =
    { $count ->
        [one] { $count } chiffre de départ
       *[other] { $count } chiffres de départ
    }

cages =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }

of-kind = { $kind } · { $amount }
hardest-step = Étape la plus dure{ -nbsp }: { $technique }
