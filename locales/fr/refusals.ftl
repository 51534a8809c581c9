of-link = Ce lien n’ouvre aucune grille. { $cause }
empty = C’est vide{ -nbsp }: il n’y a rien à ouvrir.

no-puzzle =
    Aucune grille trouvée. Nonet lit une grille sur une ou plusieurs lignes, un code ou un lien.

damaged-code =
    Le code de la grille est endommagé{ -nbsp }: un caractère est faux, manquant ou en trop.

newer-code = Ce code vient d’une version plus récente de Nonet. Mettez l’appli à jour pour l’ouvrir.
no-solution = La grille n’a pas de solution. Vérifiez que ses chiffres sont bien recopiés.
solved = Cette grille est déjà résolue{ -nbsp }: elle n’a aucune case vide.
cell-count = Une grille 9×9 a 81 cases, et celle-ci en a { $count }.

repeat-in-row =
    Le { $digit } est en double sur la ligne { $row }, colonnes { $first } et { $second }.

repeat-in-column =
    Le { $digit } est en double dans la colonne { $column }, lignes { $first } et { $second }.

repeat-within = Le { $digit } est en double { $within }{ -nbsp }: { $first } et { $second }.
in-box = dans le bloc { $number }
in-oblong-box = dans un bloc
in-region = dans une région
in-cage = dans une cage
on-diagonal = sur une diagonale
too-few-givens = Trop peu de chiffres de départ{ -nbsp }: { $count }. Il en faut au moins 17.

multiple-solutions =
    La grille a plusieurs solutions, qui diffèrent à la { $place }. Il manque peut-être un chiffre
    de départ.

too-many-guesses =
    La grille est trop longue à vérifier. Il manque peut-être un chiffre de départ ou une cage.

unknown-rule = La grille a une règle que Nonet ne connaît pas.
wrong-regions = Chaque région doit être d’un seul tenant, avec autant de cases qu’une ligne.
unreadable-cage = Une cage est illisible{ -nbsp }: il lui faut une somme et des cases de la grille.
large-digit = Un chiffre est trop grand pour la grille ({ $place }).
caged-twice = Une case figure deux fois dans les cages ({ $place }).
cage-sum = Une cage a une somme impossible ({ $place }).
