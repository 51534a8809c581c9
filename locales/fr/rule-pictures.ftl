killer =
    .first = La somme des chiffres d’une cage en pointillés est inscrite dans son coin.
    .second = Aucun chiffre ne se répète dans une cage.
    .third = Chaque ligne, colonne et bloc a toujours une fois chaque chiffre.

jigsaw =
    .first = Les traits épais délimitent des régions, qui remplacent les blocs.
    .second = Chaque région contient une fois chaque chiffre.
    .third = Chaque ligne et chaque colonne aussi.

diagonal =
    .first = Deux diagonales teintées relient les coins opposés.
    .second = Chaque diagonale contient une fois chaque chiffre.
    .third = Les autres règles ne changent pas.

mini-6 =
    .first = Chaque ligne a les six symboles.
    .second = Chaque colonne aussi.
    .third = Chaque cadre épais aussi. Jamais deux pareils{ -nbsp }!

mini-4 =
    .first = Chaque ligne a les quatre symboles.
    .second = Chaque colonne aussi.
    .third = Chaque cadre épais aussi. Jamais deux pareils{ -nbsp }!

understood = Compris

other-kinds =
    .title = Autres types
    .text =
        Choisissez un type de sudoku sur l’écran d’accueil. Sa règle s’affiche la première fois,
        puis reste dans le menu de la partie. Dans un Killer, sélectionnez une case pour voir les
        combinaisons de sa cage, et touchez-en une pour la barrer. Sélectionnez plusieurs cases pour
        voir leur somme.
