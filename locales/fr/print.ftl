puzzles = Grilles
current = En cours
four = 4 inédites
six = 6 inédites
kind = Type
mixed = Varié
solutions = Solutions
solutions-help = Sur une page à part
print = Imprimer
others = Autres grilles

paper-help =
    Convient aux formats A4 et Lettre. La fenêtre d’impression permet aussi d’enregistrer un PDF.

preview = Aperçu

footer =
    Vous bloquez{ -nbsp }? Saisissez le code de la grille sur { $address } pour obtenir un indice.
