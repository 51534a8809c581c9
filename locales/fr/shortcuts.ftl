title = Clavier
others = Tout le reste

introduction =
    Toute une partie peut se jouer sans souris. Les touches fonctionnent avec toutes les
    dispositions de clavier.

move =
    .keys = ← ↑ ↓ → | W A S D
    .action = Se déplacer

extend =
    .keys = Maj + ← ↑ ↓ →
    .action = Sélectionner plusieurs cases

next-empty =
    .keys = E | Maj + E
    .action = Case vide suivante ou précédente

digit =
    .keys = 1–9
    .action = Placer un chiffre

note =
    .keys = Maj + 1–9
    .action = Ajouter ou retirer une note

erase =
    .keys = Retour arrière | Suppr | 0
    .action = Effacer

note-mode =
    .keys = N
    .action = Mode Notes

all-notes =
    .keys = F
    .action = Tout noter

palette =
    .keys = P
    .action = Colorier les cases, avec 1–4

undo =
    .keys = Z | Ctrl/Cmd + Z
    .action = Annuler

redo =
    .keys = Y | Ctrl/Cmd + Maj + Z
    .action = Rétablir

hint =
    .keys = H
    .action = Ouvrir un indice, ou sa suite

proof =
    .keys = ← | →
    .action = Parcourir une longue démonstration

confirm =
    .keys = Entrée
    .action = Appliquer l’indice, ou placer le chiffre choisi

cancel =
    .keys = Échap
    .action = Fermer l’indice, ou désélectionner

read-out =
    .keys = R | C | B
    .action = Lire la ligne, la colonne ou le bloc (lecteurs d’écran)

menu =
    .keys = M
    .action = Menu

help =
    .keys = F1 | ?
    .action = Cette liste

next-mode =
    .keys = Espace | Maj + Espace
    .action = Mode suivant ou précédent

mode =
    .keys = X | N | V | L
    .action = Coin, Centre, Couleur ou Lien

centre-mark =
    .keys = Ctrl/Cmd + 1–9
    .action = Note centrale

corner-mark =
    .keys = Alt + 1–9
    .action = Note de coin

colour =
    .keys = Ctrl/Cmd + Maj + 1–6
    .action = Couleur

colour-target =
    .keys = 7 | 8
    .action =
        En mode Couleur{ -nbsp }: la case entière, ou la note dont vous tapez ensuite le chiffre

link =
    .keys = 1–9
    .action = En mode Lien{ -nbsp }: commencer ou prolonger une chaîne

link-kind =
    .keys = Maj + L
    .action = Rendre le prochain lien fort ou faible

check-chain =
    .keys = K
    .action = Vérifier la chaîne

pairs =
    .keys = G
    .action = Surligner les cases à deux candidats

bookmark =
    .keys = T | Maj + T
    .action = Poser le repère, ou y revenir

sudokupad-mode =
    .keys = Z | X | C | V | L
    .action = Chiffre, Coin, Centre, Couleur ou Lien

sudokupad-corner-mark =
    .keys = Maj + 1–9
    .action = Note de coin

sudokupad-undo =
    .keys = Ctrl/Cmd + Z
    .action = Annuler

sudokupad-redo =
    .keys = Y | Ctrl/Cmd + Y
    .action = Rétablir

sudokupad-read-out =
    .keys = R | Maj + C | B
    .action = Lire la ligne, la colonne ou le bloc (lecteurs d’écran)
