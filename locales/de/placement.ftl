which-digit = Welche dieser Zahlen ist sicher?
which-note = Welche Notiz fällt durch dieses Muster weg?
do-not-guess =
    Sag ruhig, wenn du unsicher bist: Nach einem Glückstreffer würdest du zu viel überspringen.
do-not-know = Weiß nicht
option = { $digit } in { $cell }
found = Dein Lernweg steht
from-the-start = Noch gilt keine Technik als bekannt. Jede Lektion dauert etwa eine Minute.

known =
    { $count ->
        [1] Die erste Technik kannst du: { $last }.
       *[other] Die ersten { $count } Techniken gelten jetzt als bekannt. Die letzte davon:
            { $last }.
    } Das kannst du in jeder Lektion ändern.

to-the-path = So geht es weiter
