stems = cifr letter Cifr Letter

# A digit is masculine (il 5, l’8) and a letter feminine (la E, la H). So outside Killers, which
# keep their digits, no pronoun or adjective of the coach agrees with a digit.
articles =
    il la ABCDEFGHI Il La ABCDEFGHI l’ la AH L’ La AH un una ABCDEFGHI I Le ABCDEFGHI Gli Le AH
