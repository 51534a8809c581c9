wins = Victoires
losses = Défaites
win-rate = Réussite
in-a-row = Victoires d’affilée
most-in-a-row = Record d’affilée
streak = Série
streak-on-hold = Série en suspens
best-streak = Meilleure série
best-time = Record
solved = Résolus
kind = Statistiques
regular = Parties libres
daily = Grilles du jour
times = Temps des dernières victoires
time-axis = Temps
wins-axis = Victoires par date
average = Moyenne
record = Record
not-averaged = Hors moyenne
recent = Parties récentes
show-all = Tout afficher
no-games = Pas encore de partie à ce niveau

no-games-help =
    Terminez-en une et vos temps s’afficheront ici. Les grilles importées ou ouvertes par un lien ne
    comptent pas.

no-dailies = Pas encore de grille du jour résolue à ce niveau

no-dailies-help =
    Résolvez la grille du jour, ou une que vous avez manquée, et votre temps s’affichera ici.

to-the-game = Aller jouer
to-the-calendar = Ouvrir le calendrier
reset-ask = Effacer les statistiques
reset-title = Effacer les statistiques{ -nbsp }?

reset-warning =
    Vos victoires, défaites, records et parties récentes, tous types et niveaux confondus, seront
    définitivement effacés. Vous gardez vos parties enregistrées et vos résultats aux grilles du
    jour.

reset = Effacer
was-reset = Statistiques effacées.
play-again = Rejouer
percent = { $rate }{ -nbsp }%
average-line = Moyenne { $time }

chart =
    Diagramme en barres, de la plus ancienne victoire à la plus récente{ -nbsp }:
    { LIST($times, separator: ", ") }

wins-label =
    { $count ->
        [one] Victoire
       *[other] Victoires
    }

losses-label =
    { $count ->
        [one] Défaite
       *[other] Défaites
    }

mistakes-label =
    { $count ->
        [one] Erreur
       *[other] Erreurs
    }

hints-label =
    { $count ->
        [one] Indice
       *[other] Indices
    }

won = Victoire
lost = Défaite
abandoned = Abandon
ending-and-time = { $ending } · { $time }
after-level = · { $date }
detail-line = { LIST($details, separator: ", ") }

mistakes =
    { $count ->
        [one] { $count }{ -nbsp }erreur
       *[other] { $count }{ -nbsp }erreurs
    }

hints =
    { $count ->
        [one] { $count }{ -nbsp }indice
       *[other] { $count }{ -nbsp }indices
    }

quicker = { $percent }{ -nbsp }% plus rapide qu’avant
slower = { $percent }{ -nbsp }% plus lent qu’avant
steady = Temps stables
no-trend = Trop peu de victoires pour juger
no-wins = Pas encore de victoire
