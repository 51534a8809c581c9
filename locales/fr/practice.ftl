place-a-digit = Trouvez-en un et placez son chiffre.
strike-notes = Barrez les notes que ce motif retire.
find-a-step = Trouvez l’étape suivante
place-any-digit = Placez un chiffre que vous pouvez déduire.
not-counted = Le motif vous a été montré{ -nbsp }: cet exercice ne compte donc pas.
nothing-due = Fini pour aujourd’hui

nothing-due-help =
    Il y en aura d’autres demain, à commencer par les positions où vous avez bloqué en jouant.

keep-going = Continuer
learnt = Technique acquise{ -nbsp }!

learnt-help =
    Vous l’avez trouvée dans { $goal } exercices. Cherchez-la maintenant dans une vraie partie, où
    rien ne la signale.

how-to-highlight =
    Choisissez une case, puis un chiffre. Sans case sélectionnée, le chiffre est surligné dans toute
    la grille.

digits = Chiffres
clear = Effacer la réponse
cleared = Réponse effacée
colour = Couleur
no-colour = Sans couleur
hint = Indice
more = Voir plus
show-answer = Voir la réponse
answer = La réponse
check = Vérifier
resume = Chercher encore
next-exercise = Exercice suivant
new-exercise = Autre exercice
no-highlight = Surlignage retiré

goal =
    Une technique est acquise quand vous réussissez { $goal } de ses exercices, en venez à bout dans
    vos parties ou déclarez la connaître.

to-go =
    { $count ->
        [0] Fini pour aujourd’hui
        [one] Encore { $count } exercice
       *[other] Encore { $count } exercices
    }

solved =
    { $is-learnt ->
        [yes] { $count ->
                [one] Acquise, { $count } résolu
               *[other] Acquise, { $count } résolus
            }
       *[no] { $count ->
                [one] { $count } résolu sur { $goal }
               *[other] { $count } résolus sur { $goal }
            }
    }

from-your-game =
    Vous avez bloqué ici dans une partie du { DATETIME($day, day: "numeric", month: "long") }.

stall-done = Résolue sans aide, cette position ne reviendra pas.

stall-comes-back =
    Cette position reviendra le { DATETIME($day, day: "numeric", month: "long") }, à résoudre sans
    aide.

marked =
    { $is-entry ->
        [yes] { $is-on ->
                [yes] { $digit } placé
               *[no] { $digit } effacé
            }
       *[no] { $is-on ->
                [yes] Note { $digit } barrée
               *[no] Note { $digit } rétablie
            }
    }

highlight =
    { $are-notes ->
        [yes] Note { $digit }.
       *[no] Chiffre { $digit }.
    } { COUNT($rows) ->
        [0] Nulle part.
       *[other] { LIST($rows, separator: " ") }
    }

highlighted-row =
    { COUNT($columns) ->
        [1] Ligne { $row }, colonne { LIST($columns) }.
       *[other] Ligne { $row }, colonnes { LIST($columns, separator: ", ") }.
    }
