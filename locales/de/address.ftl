nothing-here = Unter dieser Adresse gibt es nichts
nothing-here-help =
    Sie ist abgeschnitten oder vertippt, oder sie nennt einen Tag oder Schritt, den es nicht gibt.
afresh = Seite neu öffnen
