# « Lettre » is feminine and « chiffre » masculine, hence « symbole ».
stems = chiffre symbole Chiffre Symbole

# Nothing is elided before the name of a letter: « le A », « pas de E ».
articles = { "" }
