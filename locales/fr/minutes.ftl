about = env. { $minutes }{ -nbsp }min

i-have =
    { $minutes ->
        [one] J’ai { $minutes } minute
       *[other] J’ai { $minutes } minutes
    }

puzzle = { $title } · { $time }
quickest = { $title } · { $time }, rien de plus court

typical-pace =
    Ces durées sont celles d’un joueur moyen. Après trois victoires sans indice, elles suivent votre
    rythme.

own-pace = Ces durées suivent le rythme de vos dernières parties.
game-kept = Votre partie en cours sera conservée.
