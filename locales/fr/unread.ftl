on-line = Ligne { $line } du texte. { $cause }

not-text =
    Ce fichier n’est pas du texte. Enregistrez la grille en texte ou en CSV (UTF-8), ou saisissez
    ses chiffres à la main.

too-large = Cela dépasse 5{ -nbsp }Mo{ -nbsp }: c’est trop à ouvrir en une fois.
line-too-long = La ligne dépasse 64{ -nbsp }ko, la limite pour une grille.

too-deep =
    Le tableau est trop imbriqué{ -nbsp }: 32 crochets au plus peuvent être ouverts à la fois.

unclear-edges = On ne voit pas où la grille commence et finit. Marquez ses cases vides d’un 0.

unknown-layout =
    Nonet ne sait pas comment ce fichier dispose sa grille. Fournissez les seuls chiffres de départ,
    en 81 cases ou en neuf lignes.

unsupported-link =
    Ce lien ne contient pas les chiffres de la grille. Ouvrez-le et copiez-les, ou saisissez-les à
    la main.

damaged-link = Le lien est endommagé ou tronqué. Copiez-le de nouveau.
unpacks-too-large = Une fois décompressé, le lien dépasse 64{ -nbsp }ko, la limite pour une grille.
other-size = Cette grille fait { $size }×{ $size }. Nonet accepte les 4×4, 6×6 et 9×9.

unread-size =
    Cette grille fait { $size }×{ $size }, et Nonet ne peut pas la lire sous cette forme. Écrivez
    ses { $cells } cases sur une ligne, avec un point par case vide.

row-count = Une grille 9×9 a 9 lignes, et celle-ci en a { $count }.

row-length =
    { $cells ->
        [one] La ligne { $row } a { $cells } case au lieu de 9.
       *[other] La ligne { $row } a { $cells } cases au lieu de 9.
    }

foreign-character =
    «{ -nbsp }{ $character }{ -nbsp }» n’est ni un chiffre ni une case vide ({ $place }).

pencil-marks =
    Une case contient plusieurs chiffres ({ $place }). Ne copiez que les chiffres de départ.

variant =
    C’est une variante ({ $name }). Nonet accepte les sudokus classiques, Killer, irréguliers et
    diagonaux.

unread-variant =
    C’est une variante ({ $name }), et Nonet ne peut pas lire ses règles depuis cette source. Un
    lien f-puzzles ou SudokuPad les transmettrait.

diagonal = diagonal
killer = Killer
jigsaw = irrégulier
windoku = windoku
thermo = thermo
anti-knight = anti-cavalier
samurai = samouraï
kenken = KenKen
str8ts = Str8ts
one-diagonal = une seule diagonale
cage-without-sum = cage sans somme
no-boxes = sans blocs
anti-king = anti-roi
little-killer = Little Killer
arrows = flèches
kropki = Kropki
sandwich = sandwich
even-odd = pair-impair
renban = renban
whispers = murmures
fog = brouillard
extra-rules = règles supplémentaires
