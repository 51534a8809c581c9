# “Número” is masculine, so it becomes “símbolo”. A letter itself is feminine: “el 5”, but “la E”.
stems = número símbolo Número Símbolo

articles =
    el la ABCDEFGHI El La ABCDEFGHI un una ABCDEFGHI Un Una ABCDEFGHI del de_la ABCDEFGHI al a_la
    ABCDEFGHI y e I
