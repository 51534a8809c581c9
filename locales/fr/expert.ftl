tools = Outils d’expert
tools-help = Notes de coin, six couleurs, liens entre candidats et un repère.
offer = Outils d’expert{ -nbsp }: notes de coin, couleurs, chaînes.
turn-on = Activer
in-middle = Notes groupées au centre
in-middle-help = Sinon, chacune a sa place, sauf si la case a des notes de coin.
labels = Coordonnées

labels-help =
    Numérote les lignes et les colonnes. Les indices désignent les cases sous la forme r5c9.

sudokupad = Touches de SudokuPad
sudokupad-help = Z, X, C et V choisissent le mode, et Maj écrit une note de coin.
pairs = Surligner les cases à deux candidats
pairs-on = Cases à deux candidats surlignées
pairs-off = Surlignage retiré
patterns = Couleurs texturées
patterns-help = Elles le sont toujours en contraste élevé.
mode = Mode de saisie
next-link = Type du prochain lien
links = Liens
check-chain = Vérifier la chaîne
clear-links = Ôter les liens
set-bookmark = Poser un repère
to-bookmark = Au repère

no-links =
    Tracez d’abord une chaîne{ -nbsp }: en mode Lien, choisissez une case, puis l’un de ses
    candidats.

ruled-out =
    Le lien partant du { $digit } ({ $place }) ne tient pas{ -nbsp }: cette case voit déjà ce
    chiffre.

unrelated =
    Le lien entre { $one } et { $other } ne tient pas{ -nbsp }: aucun des deux n’exclut l’autre.

third-candidate =
    Le lien fort entre { $one } et { $other } ({ $place }) ne tient pas{ -nbsp }: cette case a une
    troisième note.

third-place =
    Le lien fort entre les { $digit } { FORM($house, "of") } ne tient pas{ -nbsp }: ce chiffre y a
    une troisième place.

no-removal =
    Tous les liens tiennent, mais aucun candidat ne voit les deux extrémités fortes de la chaîne.

misled =
    La chaîne exclurait à tort { COUNT($digits) ->
        [1] le chiffre
       *[other] les chiffres
    } { LIST($digits) }{ -nbsp }: il y a une erreur dans vos chiffres ou vos notes.

removes =
    { COUNT($digits) ->
        [1] La chaîne tient, et exclut le chiffre { LIST($digits) } là où il est en rouge.
       *[other] La chaîne tient, et exclut les chiffres { LIST($digits) } là où ils sont en rouge.
    }

spoken-verdict = { $verdict } { LIST($places, separator: "\u00A0; ") }
apply = Retirer
position = Copier la position
position-link = Lien avec mes notes
givens = Départ
digits = Chiffres actuels
pencil-marks = Candidats
position-help = Pour un ami, un forum ou un autre logiciel.
replace-title = Ouvrir cette position{ -nbsp }?

replace-warning =
    Vous avez déjà commencé cette grille. La nouvelle position remplacera la vôtre, mais l’outil
    Annuler du pavé permet d’y revenir.

replace = Remplacer
not-opened = Position non ouverte

damaged =
    La position de ce lien est endommagée{ -nbsp }: il est tronqué, ou un caractère est faux.
    Redemandez le lien.

newer =
    La position de ce lien vient d’une version plus récente de Nonet. Mettez l’appli à jour pour
    l’ouvrir.

puzzle-alone = Jouer la grille seule
