title = Recueils
next = Grille suivante
rename = Renommer
rename-title = Renommer ce recueil
name = Nom
delete = Supprimer
delete-title = Supprimer ce recueil{ -nbsp }?
delete-warning = Les parties que vous y avez jouées sont conservées.
deleted = Recueil supprimé.

solved =
    { $solved ->
        [one] { $solved } résolue sur { $count }
       *[other] { $solved } résolues sur { $count }
    }
