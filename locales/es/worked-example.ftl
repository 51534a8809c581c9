position = De un vistazo
another-position = La otra regla
link = Eslabón a eslabón
payoff = Qué se consigue
look = Dónde mirar
pattern = El patrón
proof = Qué se deduce
opening-of-single = Avanza paso a paso para ver cómo se encuentra.
opening-with-all-notes = Las notas rojas sobran: avanza paso a paso para ver por qué.

opening-with-fewer-notes =
    Otros pasos más sencillos ya quitaron algunas notas. Las rojas también sobran: avanza paso a
    paso para ver por qué.

naked-payoff = Ahora en { $cell } solo queda un candidato. Pon ahí el { $digit } y ya puedes seguir.

hidden-payoff =
    Ahora { $cell } es el único lugar para el { $digit } en { $house }. Pon ahí ese número y ya
    puedes seguir.
