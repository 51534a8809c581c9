nothing-here = Il n’y a rien à cette adresse

nothing-here-help =
    Elle est tronquée ou mal saisie, ou désigne un jour ou une étape qui n’existe pas.

afresh = Rouvrir la page
