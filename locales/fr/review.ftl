no-game = Pas encore de partie à analyser

no-game-help =
    Terminez une partie, gagnée ou perdue{ -nbsp }: vous pourrez la revoir ici et savoir où le temps
    est passé.

not-here = Cette partie n’est pas ici

not-here-help =
    Une partie n’est conservée que dans le navigateur où elle a été jouée. Celle-ci a été supprimée,
    ou vient d’un autre.

digits-axis = Chiffres trouvés
timeline = Chronologie
replay = Revoir
stop = Pause
previous-move = Coup précédent
next-move = Coup suivant
mistakes = Erreurs
unnoticed = Non signalées

unnoticed-help =
    Un chiffre faux qui n’enfreint encore aucune règle ne passe pas au rouge{ -nbsp }: les résultats
    ne le comptent donc pas comme une erreur.

hints = Indices
stall = Blocage
go-to-next = Passe à l’occurrence suivante
stalls = Là où vous avez bloqué
wrong-entry = Premier chiffre faux
no-wrong-entry = Aucun{ -nbsp }: tous vos chiffres étaient justes.
hardest-step = Étape la plus dure de la partie
