delete = Supprimer
delete-title = Supprimer cette partie{ -nbsp }?
delete-warning = Vos coups et votre temps seront perdus. Vos statistiques ne changeront pas.
deleted = Partie supprimée.
from-collection = { $name }, n°{ -nbsp }{ $number }
daily = { $level } · Grille du { $date }

progress =
    { $filled ->
        [one] { $filled } case sur { $blanks }
       *[other] { $filled } cases sur { $blanks }
    }

progress-and-time =
    { $filled ->
        [one] { $filled } case sur { $blanks } · { $time }
       *[other] { $filled } cases sur { $blanks } · { $time }
    }

played-on = { $progress } · { $day }
