skip = Passer
start = Essayons
play-easy = Jouer une grille facile
rule-title = Le sudoku n’a qu’une règle
rule = Chaque ligne, colonne et bloc contient une fois chaque chiffre de 1 à 9.
row-title = D’abord une ligne
row-point = Celle-ci a tous les chiffres, sauf un.
column-title = Exact{ -nbsp }! Au tour d’une colonne
column-point = Le petit nombre d’une touche dit combien de fois son chiffre manque.
box-title = Bien{ -nbsp }! Au tour d’un bloc
notes-title = Bravo{ -nbsp }! Place aux notes
hint-title = Un doute{ -nbsp }? Prenez un indice
hint = Jamais besoin de deviner. Un indice trouve le prochain coup et l’explique.
hinted-title = Voici comment
done-title = Vous savez jouer{ -nbsp }!

done =
    Continuez ainsi, case par case, jusqu’à remplir la grille. Envie d’une grille rien qu’à
    vous{ -nbsp }?

wrong-title = Pas tout à fait
guess-title = Inutile de deviner
elsewhere-title = La case d’abord
press-the-missing = Appuyez sur le chiffre manquant.
press-the-other = Appuyez sur celui qui reste.
try-another = Essayez un autre chiffre.
notes-on = Appuyez sur Notes pour les inscrire.
notes-off = Désactivez Notes pour placer un chiffre.
press-hint = Appuyez sur Indice.
select = Sélectionnez la case { $cell }.
now-selected = Il nous faut la case { $cell }{ -nbsp }: la voilà sélectionnée.
press = Appuyez sur { LIST($digits) }.
enter = Appuyez sur { $digit } pour le placer.

two-missing =
    Il lui manque { LIST($missing) }, mais le { $barred } est déjà sur la ligne de la case
    { $cell }.

two-fit = Pour l’instant, { LIST($digits) } peuvent tous deux aller en { $cell }.
only-missing = { CAPITAL(FORM($house, "this")) } a tous les chiffres, sauf le { $digit }.

only-place =
    { COUNT($blockers) ->
        [1] Le { $digit } en { LIST($blockers) } ne laisse
       *[other] Les { $digit } en { LIST($blockers) } ne laissent
    } qu’une place au { $digit } dans ce bloc{ -nbsp }: { $cell }.

repeat = { CAPITAL(FORM($house, "this")) } a déjà un { $digit }, en { $twin }.
card-with-house = { $card } { $house }.
