rules =
    .title = Règles
    .text =
        Remplissez les cases vides pour que chaque ligne, chaque colonne et chaque bloc contienne
        une fois chaque chiffre de 1 à 9. Les chiffres de départ, en gras, ne changent pas{ -nbsp };
        les vôtres sont en couleur. Toute grille de Nonet a une seule solution, et il n’y a jamais
        besoin de deviner.

row-picture =
    .title = Ligne
    .text = Neuf cases à l’horizontale

column-picture =
    .title = Colonne
    .text = Neuf cases à la verticale

box-picture =
    .title = Bloc
    .text = Trois cases sur trois

controls =
    .title = Commandes
    .text =
        Touchez une case, puis un chiffre. Le petit nombre d’une touche indique combien de fois son
        chiffre manque encore. Sans case sélectionnée, une touche surligne son chiffre dans toute la
        grille. La partie est enregistrée après chaque coup.

notes =
    Activez ce mode pour noter les chiffres possibles d’une case. Un appui long sur une touche écrit
    une note à tout moment.

all-notes =
    Note tous les chiffres possibles dans les cases encore sans notes, sauf ceux que les indices ont
    exclus. Un réglage permet de commencer ainsi chaque partie.

erase =
    Vide la case. Si vous effacez aussitôt un chiffre rouge, les notes qu’il avait retirées
    reviennent.

undo =
    .title = Annuler et Rétablir
    .text = Parcourez vos coups dans les deux sens, jusqu’au tout premier. Il n’y a pas de pénalité.

pause = Touchez le chrono. Il s’arrête, et la grille est masquée jusqu’à votre retour.

restart =
    Dans le menu. Efface vos chiffres et vos notes, mais ni le temps écoulé ni vos erreurs. Vous
    pouvez l’annuler.

help =
    .title = Quand vous bloquez
    .text =
        Une partie gagnée avec des indices reste une victoire, mais ne peut pas établir de record.

hint =
    Montre le prochain coup en trois temps{ -nbsp }: où regarder, ce qui s’y trouve et pourquoi cela
    marche. Au premier, le pavé reste actif{ -nbsp }: vous pouvez trouver la suite vous-même. Si
    l’un de vos chiffres est faux, l’indice commence par le dire.

check = Dans le menu. Indique si vos chiffres sont justes jusqu’ici, et compte comme un indice.

speed =
    .title = Jouer plus vite
    .text = Quelques façons d’économiser vos gestes, une fois à l’aise.

digit-first =
    Activez ce réglage pour choisir un chiffre une seule fois, puis toucher toutes les cases où il
    va.

quick-ending =
    Avec ce réglage, un bouton Terminer apparaît quand il ne reste que quelques cases, toutes
    faciles. Un double appui sur une case qui n’a qu’une note y place ce chiffre.

several-cells =
    .title = Plusieurs cases
    .text =
        Glissez sur les cases, ou cliquez dessus avec Ctrl ou Cmd, pour leur ajouter une même note
        ou les effacer ensemble.

colour-cells = Dans le menu. Les couleurs aident à garder le fil d’un long raisonnement.

mistakes =
    .title = Erreurs
    .text =
        Le mode se choisit avant la partie. Une note n’est jamais une erreur, et annuler un coup
        n’efface pas une erreur.

unlimited =
    Un chiffre en double dans sa ligne, sa colonne ou son bloc passe au rouge et compte comme une
    erreur. Comme sur papier, les autres chiffres faux ne sont pas signalés, sauf si vous le
    demandez dans les réglages.

three-lives =
    Chaque chiffre est comparé à la solution. Un chiffre faux coûte une vie, et le troisième met fin
    à la partie.

levels =
    .title = Niveaux
    .text =
        Le niveau d’une grille dépend de la technique la plus difficile qu’elle demande. Si vous
        débutez, choisissez Facile.

about-easy =
    La grille est à moitié remplie, et il y a toujours un chiffre qui n’a plus qu’une place dans son
    bloc.

about-medium =
    Ajoute les paires nues, cachées et pointantes, et la réduction ligne/bloc. Les notes deviennent
    utiles.

about-hard = Ajoute les triplets, le X-Wing et le XY-Wing.
about-insane = Ajoute les quadruplets, le XYZ-Wing, l’espadon, le coloriage et les chaînes.

strategy =
    .title = Stratégie
    .text = Six habitudes vous mèneront loin. Le reste vous attend dans Apprendre.

scan =
    .title = Balayez les blocs, chiffre par chiffre
    .text =
        Choisissez un chiffre et un bloc où il manque. Écartez les lignes et les colonnes qui l’ont
        déjà{ -nbsp }: souvent, il ne reste qu’une case.

start-fullest =
    .title = Commencez là où la grille est la plus remplie
    .text = Moins une ligne, une colonne ou un bloc a de cases vides, moins il y a de possibilités.

use-notes =
    .title = Prenez des notes quand l’évidence ne suffit plus
    .text = Les paires et les motifs plus difficiles apparaissent une fois les notes écrites.

keep-tidy =
    .title = Tenez vos notes à jour
    .text = Retirez une note dès que vous l’avez exclue. Une note périmée cache l’étape suivante.

finish-digit =
    .title = Finissez un chiffre
    .text =
        Quand une touche indique qu’il n’en reste qu’un, cherchez la ligne et la colonne où ce
        chiffre manque. Il va à leur croisement.

never-guess =
    .title = Ne devinez jamais
    .text =
        Il y a toujours un coup qui se démontre, et un mauvais pari peut ne se voir que vingt coups
        plus tard.
