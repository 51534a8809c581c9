# „Zahl“ is feminine and „Buchstabe“ masculine. So the coach's sentences use the singular only in
# these phrases, in the nominative, and never refer to it with a pronoun.
stems =
    eine_der_fehlenden_Zahlen einer_der_fehlenden_Buchstaben
    Eine_deiner_Zahlen Einer_deiner_Buchstaben
    Zahlen Buchstaben
    eine_Zahl ein_Buchstabe
    eine_andere_Zahl ein_anderer_Buchstabe
    die_richtige_Zahl der_richtige_Buchstabe
    Die_rote_Zahl Der_rote_Buchstabe
    Falsche_Zahl Falscher_Buchstabe
    Doppelte_Zahl Doppelter_Buchstabe
    Zahl Buchstabe

# It is „die 5“, but „das E“. Before a digit, „der“ and „einer“ are always dative.
articles =
    die das ABCDEFGHI Die Das ABCDEFGHI der dem ABCDEFGHI
    eine ein ABCDEFGHI Eine Ein ABCDEFGHI einer einem ABCDEFGHI keine kein ABCDEFGHI
