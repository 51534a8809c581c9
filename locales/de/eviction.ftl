title = Sichere deine Spiele
back-up = Backup erstellen
why-on-ios =
    Ist Nonet nicht installiert, kann dieser Browser sie nach sieben Tagen ohne Besuch löschen.
why-on-mac = Ist Nonet nicht installiert, kann Safari sie nach sieben Tagen ohne Besuch löschen.
how-on-ios = Tippe zum Installieren im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
how-on-mac = Wähle zum Installieren ab macOS 14 „Ablage“ und dann „Zum Dock hinzufügen“.
starts-empty =
    Die installierte App ist anfangs leer. Erstelle also hier ein Backup und stelle es dort wieder
    her.
