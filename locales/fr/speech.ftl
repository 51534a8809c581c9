cell-name = Ligne { $row }, colonne { $column }{ -nbsp }: { LIST($parts, separator: ", ") }
contents = { LIST($parts, separator: ", ") }
empty = vide
notes = notes { LIST($digits, separator: " ") }
corner = coin { LIST($digits, separator: " ") }
coloured-note = { $digit } { $colour }
given = de départ
conflict = conflit
wrong = faux
doubtful = douteux
whole-row = Ligne { $number }{ -nbsp }: { LIST($cells, separator: ", ") }
whole-column = Colonne { $number }{ -nbsp }: { LIST($cells, separator: ", ") }
whole-box = Bloc { $number }{ -nbsp }: { LIST($cells, separator: ", ") }
whole-diagonal = Diagonale { $number }{ -nbsp }: { LIST($cells, separator: ", ") }
whole-region = Région { $number }{ -nbsp }: { LIST($cells, separator: ", ") }
notes-on = Notes activées
notes-off = Notes désactivées
colours-on = Couleurs{ -nbsp }: touches 1 à 4
colours-off = Palette fermée
no-colour-chosen = Aucune couleur choisie
eraser-on = Gomme activée
eraser-off = Gomme désactivée
no-empty-cell = Aucune autre case vide
selection-cleared = Sélection annulée
no-selection = Aucune case sélectionnée
given-stays = Un chiffre de départ ne change pas
nothing-to-undo = Rien à annuler
nothing-to-fill = Chaque case vide a ses notes
chain-ended = Chaîne terminée
no-candidate = Ce n’est pas un candidat ici
too-many-links = Trop de liens
nothing-to-return-to = Aucun retour possible
nothing-to-redo = Rien à rétablir
link-from = Lien depuis { $candidate }
highlighted = { $digit } surligné
highlight-cleared = Surlignage retiré
selected = Cases sélectionnées{ -nbsp }: { $count }
hint-closed = Indice fermé
offer = { $words } Appuyez sur Entrée{ -nbsp }: { $label }.
won = Résolu en { $time }
lost = Erreur. Vies épuisées{ -nbsp }: la partie est perdue
entered = Placé{ -nbsp }: { $contents }
repeats = { $contents } est en double. { $mistakes }
wrong-sum = { $contents } fausse la somme de sa cage. { $mistakes }
is-wrong = { $contents } est faux. { $lives }

note-changed =
    { $is-added ->
        [yes] Note { LIST($digits, separator: " ") } ajoutée
       *[no] Note { LIST($digits, separator: " ") } retirée
    }

corner-changed =
    { $is-added ->
        [yes] Note de coin { LIST($digits, separator: " ") } ajoutée
       *[no] Note de coin { LIST($digits, separator: " ") } retirée
    }

colour-removed = Couleur retirée
link-removed = Lien retiré
bookmark-set = Repère posé
erased = Effacé
filled = Notes remplies
restarted = Retour à la grille de départ
returned = Retour au repère
position-opened = Position ouverte
hint-applied = Indice appliqué
undone = Annulé
redone = Rétabli
changed-link = { $what }. { $link }
changed-cells = { $what }. Cases modifiées{ -nbsp }: { $count }

changed-cell =
    { $others ->
        [0] { $what }. { $cell }
       *[other] { $what }. { $cell }. Autres cases modifiées{ -nbsp }: { $others }
    }
