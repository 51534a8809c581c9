title = Gardez vos parties
back-up = Sauvegarder

why-on-ios =
    Ce navigateur peut les supprimer après sept jours sans visite, sauf si Nonet est installé.

why-on-mac = Safari peut les supprimer après sept jours sans visite, sauf si Nonet est installé.

how-on-ios =
    Pour l’installer, touchez le bouton Partager du navigateur, puis «{ -nbsp }Sur l’écran
    d’accueil{ -nbsp }».

how-on-mac =
    Pour l’installer sous macOS 14 ou ultérieur, choisissez Fichier, puis «{ -nbsp }Ajouter au
    Dock{ -nbsp }».

starts-empty =
    L’appli installée démarre vide{ -nbsp }: faites une sauvegarde ici, puis restaurez-la dans
    l’appli.
