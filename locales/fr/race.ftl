your-name = Votre nom (facultatif)
you = Vous
nameless = Votre ami
named = { $name }
challenges-you = { $name } vous défie
time-to-beat = Le temps à battre
lost-after = Votre adversaire a perdu toutes ses vies. Résolvez la grille pour gagner.
start = Lancer le duel
carry-on = Reprendre votre partie
bar-help = Une fine barre sous la grille montre où en était votre adversaire.
clock-waits = Le chrono démarre avec vous.

with-three-lives =
    Vous avez aussi 3 vies, et seul votre premier essai compte. Le chrono démarre avec vous.

clock-goes-on = Vous avez déjà commencé cette grille. Votre chrono repart de { $time }.

answers-a-game =
    Ce lien répond à une partie de { $time }. L’avez-vous jouée sur un autre appareil ou dans un
    autre navigateur{ -nbsp }?

it-was-mine = C’était ma partie
own-title = C’est votre propre partie
own-help = Envoyez le lien à un ami pour le défier.
not-opened = Impossible d’ouvrir ce duel

damaged =
    Le lien est tronqué ou modifié{ -nbsp }: la partie de votre ami est illisible. La grille, elle,
    est intacte.

newer =
    Ce lien vient d’une version plus récente de Nonet. Rechargez pour mettre à jour, ou jouez la
    grille seule.

play-alone = Jouer la grille
no-hints = sans indice
with-lives = chaque chiffre vérifié
with-marking = chiffres faux signalés
with-all-notes = notes préremplies
with-finish = fin automatique
with-position = depuis une position
with-replay = grille déjà jouée

progress =
    { $name }{ -nbsp }: { $filled ->
        [one] { $filled } case
       *[other] { $filled } cases
    } sur { $blanks }

finished = { $name }{ -nbsp }: résolu en { $time }
out = { $name }{ -nbsp }: vies épuisées
show-progress = Avancée du rival
you-won-by = Vous gagnez de { $gap }
you-won = Vous gagnez
rival-won-by = { $name } gagne de { $gap }
rival-won = { $name } gagne
tie = Ex æquo
unsolved = Match nul{ -nbsp }: vies épuisées des deux côtés
out-of-lives = Vies épuisées
chart = Cases remplies au fil du temps, dans les deux parties
send-answer = Envoyer la réponse
copy-answer = Copier la réponse
replay = Revoir
play-replay = Revoir les deux parties
stop-replay = Suspendre la lecture
moment = Moment du duel
score = Vous { $wins } – { $losses } { $name }
about = Votre score contre chaque ami
rival-column = Rival
wins = Gagné
losses = Perdu
draws = Nul
races = Derniers duels
your-turn = À vous
none-title = Pas encore de duel

none-help =
    Terminez une partie et partagez son résultat. Quiconque ouvre le lien peut vous affronter.

forget-ask = Effacer les duels
forget-title = Effacer tous les duels{ -nbsp }?

forget-warning =
    Les scores et les parties de vos amis seront supprimés. Vos propres parties sont conservées.

forget = Effacer
