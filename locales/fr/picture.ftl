photo = Photo
pasted = Image collée
reading = Lecture…
straightened = La grille de l’image, redressée
whole = L’image entière
correct = C’est bon
next-doubt = Suivante
make-mine = C’est le mien
make-given = Chiffre de départ
has-entries = Vos chiffres doivent tous être en couleur.
adjust = Coins
drag-corners = Faites glisser les quatre cercles sur les coins de la grille.

drag-to-another =
    Si l’image contient une autre grille, faites glisser les quatre cercles sur ses coins.

read = Lire

summary =
    { $doubts ->
        [0] Aucune case douteuse.
        [one] Vérifiez { $doubts } case marquée{ -nbsp }«{ -nbsp }?{ -nbsp }».
       *[other] Vérifiez { $doubts } cases marquées{ -nbsp }«{ -nbsp }?{ -nbsp }».
    }

corner = Coin { $number }. Les touches fléchées le déplacent.
questions = Case douteuse
mend = Vérifier les cases
count = { $number } sur { $total }
is-it = Est-ce un { $digit }{ -nbsp }?
is-it-empty = Cette case est-elle vide{ -nbsp }?
are-these-notes = N’y a-t-il que des notes{ -nbsp }?

are-the-notes =
    { COUNT($notes) ->
        [1] La seule note est-elle { LIST($notes) }{ -nbsp }?
       *[other] Les notes sont-elles { LIST($notes) }{ -nbsp }?
    }

yes = Oui
otherwise = Sinon, que contient la case{ -nbsp }?
choose-notes = Choisissez les notes, puis appuyez sur Oui.
whose = Contenu de la case
given = De départ
mine = Le mien
notes = Notes
regions-seen = L’image montre des régions irrégulières. Vérifiez que la grille a les mêmes.
diagonals = Diagonales
diagonals-seen = L’image en montre. Désactivez-les si elles sont purement décoratives.
diagonals-unseen = Aucune n’a été repérée. Activez-les si la grille a cette règle.
too-many-bytes = Cette image dépasse 100{ -nbsp }Mo.
too-many-pixels = Cette image dépasse 250 mégapixels.
undecodable = Le navigateur ne peut pas ouvrir cette image. Essayez un fichier JPEG, PNG ou WebP.
no-grid = Aucune grille entière n’a été trouvée dans cette image.
no-digits = Aucun chiffre n’a pu être lu dans cette grille.
other-size = Cette grille fait { $side }×{ $side }. Nonet lit les 9×9, 6×6 et 4×4.

too-much-memory =
    Ouvrir cette image prendrait environ { $megabytes }{ -nbsp }Mo de mémoire, pour une limite de
    500{ -nbsp }Mo. Recadrez-la ou faites-en une capture d’écran.

cages =
    C’est un sudoku Killer, dont les cages ne peuvent pas être lues sur une image. Collez plutôt son
    lien ou son texte.

regions =
    C’est un sudoku irrégulier, mais ses régions sont illisibles. Prenez une photo plus nette, bien
    de face, ou collez son lien.
