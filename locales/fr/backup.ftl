on-this-device = Sur cet appareil
export-title = Exporter

export-help =
    Vos parties, statistiques et réglages ne sont conservés que sur cet appareil. Enregistrez-les
    dans un fichier pour les mettre à l’abri ou les transférer sur un autre appareil.

export = Exporter un fichier
not-exported = Le navigateur n’a pas pu créer le fichier.
restore-title = Restaurer

restore-help =
    Récupérez tout depuis un fichier enregistré, ou ajoutez les parties d’un autre appareil. Vous en
    verrez d’abord le contenu.

choose = Choisir une sauvegarde
preview-title = Restaurer cette sauvegarde{ -nbsp }?
now = Actuel
after-merging = Fusionné
after-replacing = Remplacé
unfinished = Parties en cours
finished = Parties terminées
daily-streak = Meilleure série
exercises = Exercices résolus
collections = Recueils
nothing-new = Tout son contenu est déjà sur cet appareil{ -nbsp }: la fusion ne changera rien.
merge-help = La fusion garde les parties et les résultats des deux, et les réglages de cet appareil.

replace-warning =
    Le remplacement met la sauvegarde à la place des parties et des réglages de cet appareil.

can-undo = Dans les deux cas, vous pourrez annuler.
merge = Fusionner
merged = Sauvegarde fusionnée.

from-memory =
    Le stockage du navigateur n’a pas pu être lu{ -nbsp }: le fichier ne contient que les données de
    cette fenêtre. Refaites l’export plus tard.

replace = Remplacer
restored = Sauvegarde restaurée.
undo-merge = Annuler la dernière fusion
undo-replace = Annuler le remplacement
undone = C’est annulé. Ce que vous avez joué depuis est conservé.
nothing-changed = Rien n’a changé.
exported = Vous trouverez { $name } dans vos téléchargements.
made-on = Créée le { $date }.

moved-on =
    { $count ->
        [one] Une partie en cours reprendra là où elle en est dans la sauvegarde.
       *[other] { $count } parties en cours reprendront là où elles en sont dans la sauvegarde.
    }

too-large = Ce fichier dépasse 512{ -nbsp }Mo{ -nbsp }: c’est trop pour une sauvegarde.
not-a-backup = Ce fichier n’est pas une sauvegarde de Nonet.
damaged = Cette sauvegarde est endommagée ou incomplète.

newer =
    Cette sauvegarde vient d’une version plus récente de Nonet. Mettez l’appli à jour pour la
    restaurer.

newer-save =
    Cet appareil contient des données d’une version plus récente de Nonet. Mettez d’abord l’appli à
    jour.

no-room =
    Le stockage du navigateur est bloqué, occupé par une autre fenêtre ou trop plein pour cette
    sauvegarde.
