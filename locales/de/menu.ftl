check = Prüfen
check-cost = Zählt als Tipp
pause = Pause
new-puzzle = Neues Rätsel
restart = Neu beginnen
colour-cells = Felder färben
sound = Ton
install = App installieren
ios-steps =
    Tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die installierte App ist
    anfangs leer. Um deine Spiele mitzunehmen, exportiere vorher ein Backup.
