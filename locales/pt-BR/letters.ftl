# “Letra” is feminine, so the masculine “símbolo” takes the place of “número”.
stems = número símbolo Número Símbolo
articles = { "" }
