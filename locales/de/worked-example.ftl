position = Auf einen Blick
another-position = Die andere Regel
link = Glied für Glied
payoff = Was das bringt
look = Wo du suchst
pattern = Das Muster
proof = Was daraus folgt
opening-of-single = Geh die Schritte durch und sieh, wie man die Zahl findet.
opening-with-all-notes = Die roten Notizen können weg. Die nächsten Schritte zeigen, warum.

opening-with-fewer-notes =
    Einige Notizen sind schon mit einfacheren Techniken gestrichen. Auch die roten können weg. Die
    nächsten Schritte zeigen, warum.

naked-payoff =
    Jetzt hat { $cell } nur noch einen Kandidaten. Trag dort die { $digit } ein, und schon geht es
    weiter.

hidden-payoff =
    Jetzt ist { $cell } der einzige Platz für die { $digit } { FORM($house, "in") }. Trag die
    { $digit } ein, und schon geht es weiter.
