nothing-here = Unter dieser Adresse gibt es nichts
nothing-here-help =
    Sie ist unvollständig oder falsch geschrieben, oder sie nennt einen Tag oder Schritt, den es
    nicht gibt.
afresh = Seite neu öffnen
