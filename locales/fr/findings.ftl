start = Le début
needed = Technique requise{ -nbsp }: { $technique }
stall = { $length }, à partir de { $from }
no-stalls = Aucun blocage de { $shortest } ou plus.

set-aside =
    { $count ->
        [1] Le chiffre en rouge était faux, et cette étape n’en tient pas compte.
       *[other] Les chiffres en rouge étaient faux, et cette étape n’en tient pas compte.
    }

hinted = Les indices vous ont montré{ -nbsp }: { LIST($techniques, separator: ", ") }.
wrong-entry = Le { $digit } placé à { $at }

stood =
    { $to-the-end ->
        [yes] Resté { $length } dans la grille, jusqu’à la fin
       *[no] Resté { $length } dans la grille
    }

stood-briefly =
    { $to-the-end ->
        [yes] Resté dans la grille jusqu’à la fin
       *[no] Resté moins d’une seconde dans la grille
    }

why-wrong =
    Vous avez placé un { $digit } en { $cell }, mais il fallait un { $truth }. { $was-shown ->
        [yes] Cela a compté comme une erreur.
       *[no] Comme il n’était en conflit avec aucun chiffre, il n’est pas passé au rouge.
    }

caption-in-cell = { $what }{ -nbsp }: { $place }
caption-with-digit = { $what } { $digit }{ -nbsp }: { $place }
move-wrong = Mauvais chiffre
move-entry = Chiffre
move-mistake = Chiffre répété
move-note = Notes modifiées
move-erase = Case effacée
move-paint = Couleur modifiée
move-fill = Toutes les notes remplies
move-restart = Grille recommencée
move-advice = Indice appliqué
move-undo = Coup annulé
move-redo = Coup rétabli
move-link = Lien modifié
move-bookmark = Repère posé
move-return = Retour au repère
move-position = Position ouverte depuis un lien
move-hint = Indice demandé
move-check = Chiffres vérifiés
move-chain-check = Chaîne vérifiée
move-solution = Étapes de la solution consultées
move-finish = Appui sur Terminer
move-marking = Signalement des chiffres faux modifié
move-step-hint = Indice{ -nbsp }: { $technique }
