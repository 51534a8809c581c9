place = Placer le { $digit }

remove =
    { COUNT($digits) ->
        [1] Retirer le { LIST($digits) }
       *[other] Retirer { LIST($digits) }
    }

remove-many = Les retirer

wrong-entries =
    .title =
        { COUNT($entries) ->
            [1] Chiffre faux
           *[other] Chiffres faux
        }
    .what =
        { COUNT($entries) ->
            [1] Un de vos chiffres est faux. Essayez de le corriger avant de continuer.
           *[other] { COUNT($entries) } de vos chiffres sont faux. Essayez de les corriger avant de
                continuer.
        }
    .where =
        { COUNT($entries) ->
            [1] { CAPITAL(LIST($entries)) } est faux.
           *[other] { CAPITAL(LIST($entries)) } sont faux.
        }
    .remedy =
        Effacez { LIST($entries) }, ou revenez avant l’erreur. Ce retour annule aussi vos coups
        suivants, mais il est réversible.
    .button = Effacer

wrong-entry = le { $digit } en { $cell }

lost-notes =
    .title = Note manquante
    .what =
        { COUNT($cells) ->
            [1] La prochaine étape passe par une case dont les notes omettent le bon chiffre.
           *[other] La prochaine étape passe par des cases dont les notes omettent le bon chiffre.
        }
    .where = Le bon chiffre manque dans les notes en { LIST($cells) }.
    .remedy = Ajoutez tous les chiffres encore possibles en { LIST($cells) }.
    .button = Compléter

beyond =
    .title = Au-delà des techniques
    .what =
        Aucune des techniques enseignées par Nonet ne trouve ici d’autre chiffre. Vous pouvez faire
        révéler une case.
    .where = C’est le chiffre en { $cell } qui vous aiderait le plus.
    .remedy =
        Le chiffre en { $cell } sera simplement copié de la solution. Réessayez ensuite les
        techniques.
    .button = Révéler la case
