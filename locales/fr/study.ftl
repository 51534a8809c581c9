no-game = Aucune grille n’est ouverte
no-game-help = Commencez ou ouvrez d’abord une partie.
tools-off = Les outils d’expert sont désactivés
tools-off-help = Activez-les dans les réglages pour voir toutes les déductions.

wrong-digits =
    Certains de vos chiffres sont faux{ -nbsp }: on ne peut rien en déduire. Un indice vous dira
    lesquels.

solved = Résolu
solved-help = Chaque chiffre a été prouvé, sans rien deviner.
hardest = La plus dure
to-hardest = Étape suivante parmi les plus dures

available =
    { $is-solved ->
        [yes] Résolu.
       *[no] { $count ->
                [0] Seul le forçage, par chaîne ou par réseau, permet d’avancer. Un indice vous le
                    montrera.
               *[other] Déductions dans cette position{ -nbsp }: { $count }.
            }
    }

step = Étape { $number } sur { $count }
