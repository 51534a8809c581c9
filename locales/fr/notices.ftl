dismiss = Fermer

not-saving =
    Rien n’est enregistré{ -nbsp }: le stockage du navigateur est plein ou bloqué. Continuez, Nonet
    réessaie.

export = Exporter

not-read =
    Impossible de lire vos parties{ -nbsp }: le stockage du navigateur est bloqué ou occupé par une
    autre fenêtre. Nonet réessaie.

not-migrated =
    Vos anciennes parties sont intactes, mais le module qui les ouvre n’a pas été téléchargé.
    Vérifiez votre connexion et rechargez la page.

damaged =
    Certaines de vos données sont endommagées et illisibles. Elles ont été mises de côté{ -nbsp };
    le reste est intact.

newer =
    Certaines de vos données viennent d’une version plus récente de Nonet. Rechargez pour mettre à
    jour. D’ici là, leurs modifications ne seront pas enregistrées.

game-gone = Cette partie a été remplacée ou supprimée dans une autre fenêtre.
no-language = Votre langue n’a pas été téléchargée. Vérifiez votre connexion ou rechargez la page.

worker-failed =
    Le moteur de jeu ne s’est pas chargé ou s’est arrêté. Vérifiez votre connexion et réessayez.

worker-silent = Le moteur de jeu ne répond pas. Réessayez.
worker-outdated = Nonet a été mis à jour. Rechargez la page pour continuer.
update-ready = Une nouvelle version est prête.
update = Actualiser
not-downloaded-title = Échec du téléchargement

not-downloaded =
    Ce module de Nonet n’a pas été téléchargé. Vérifiez votre connexion et réessayez. Si cela ne
    suffit pas, rechargez la page.
