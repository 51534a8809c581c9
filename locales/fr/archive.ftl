about = Des parties à finir, et d’autres à analyser
none = Pas encore de partie

none-help =
    Toute grille commencée vous attend ici, et chaque partie terminée est conservée avec son
    analyse.

all = Tous
newer = Plus récentes
older = Plus anciennes
kept = Vos parties ne sont conservées que sur cet appareil.
unreadable = La base de données du navigateur est bloquée ou ne répond pas.
clear-ask = Supprimer les parties terminées
clear-title = Supprimer toutes les parties terminées{ -nbsp }?

clear-warning =
    Leurs analyses et ce qu’elles révèlent de vos techniques seront définitivement supprimés. Vous
    gardez vos statistiques.

clear-warning-undo =
    Leurs analyses et ce qu’elles révèlent de vos techniques seront définitivement supprimés. Vous
    gardez vos statistiques, mais ne pourrez plus annuler la dernière restauration.

clear = Supprimer
cleared = Parties terminées supprimées.
side-game = { $level } · Hors statistiques
daily = { $level } · Du jour
range = { $first }–{ $last } sur { $count }
