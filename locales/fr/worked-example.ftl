position = En un coup d’œil
another-position = L’autre règle
link = Maillon par maillon
payoff = Ce que cela débloque
look = Où regarder
pattern = Le motif
proof = Ce qui en découle
opening-of-single = Avancez pas à pas pour voir comment le trouver.

opening-with-all-notes =
    Les notes rouges peuvent être retirées{ -nbsp }: avancez pour voir pourquoi.

opening-with-fewer-notes =
    Des étapes plus simples ont déjà retiré des notes. Les rouges peuvent l’être aussi{ -nbsp }:
    avancez pour voir pourquoi.

naked-payoff =
    Il ne reste plus qu’un candidat en { $cell }. Placez-y le { $digit }, et c’est reparti.

hidden-payoff =
    { CAPITAL(FORM($house, "in")) }, le { $digit } ne peut plus aller qu’en { $cell }. Placez-le, et
    c’est reparti.
