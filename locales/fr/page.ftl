app-name = Nonet Sudoku

description =
    Le sudoku sans jamais deviner. Fonctionne hors ligne, sans compte, sans publicité ni traceur.

screenshot-play = Une partie avec des notes, sur un téléphone
screenshot-hint = Un indice dessiné sur la grille et expliqué
screenshot-wide = Une partie en thème sombre, sur un grand écran
loading = Chargement…
reload = Recharger
not-loaded-title = Nonet ne s’est pas chargé
not-loaded = Vérifiez votre connexion et réessayez. Vos parties sont intactes.
unsupported-title = Nonet ne fonctionne pas ici

unsupported =
    Il lui faut WebAssembly. Mettez votre navigateur à jour, ou autorisez WebAssembly pour ce site.

crashed-title = Un problème est survenu
crashed = Nonet a dû s’arrêter. Rechargez pour reprendre au dernier coup enregistré.
outdated-title = Mettez votre navigateur à jour
outdated = Nonet demande au moins Safari ou iOS 16, Chrome 105 ou Firefox 115.
