check = Vérifier
check-cost = Vaut un indice
pause = Pause
new-puzzle = Autre grille
restart = Recommencer
colour-cells = Colorier
sound = Son
install = Installer l’appli

ios-steps =
    Touchez Partager dans la barre du navigateur, puis «{ -nbsp }Sur l’écran d’accueil{ -nbsp }».
    L’appli installée démarre vide. Pour y retrouver vos parties, exportez d’abord une sauvegarde.
