position = A colpo d’occhio
another-position = L’altra regola
link = Anello per anello
payoff = Che cosa sblocca
look = Dove guardare
pattern = Lo schema
proof = Che cosa ne segue
opening-of-single = Vai avanti passo passo per vedere come si trova.
opening-with-all-notes = Le note rosse si possono togliere: vai avanti per scoprire perché.

opening-with-fewer-notes =
    Alcune note sono già state tolte con passi più semplici. Si possono togliere anche quelle rosse:
    vai avanti per scoprire perché.

naked-payoff =
    Ora in { $cell } resta un solo candidato. Scrivi { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } e si riparte.

hidden-payoff =
    Ora { $cell } è l’unico posto per { $digit ->
        [1] l’{ $digit }
        [8] l’{ $digit }
       *[other] il { $digit }
    } { FORM($house, "in") }. Scrivi lì la cifra e si riparte.
