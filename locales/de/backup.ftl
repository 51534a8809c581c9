on-this-device = Auf diesem Gerät
export-title = Exportieren
export-help =
    Deine Spiele, Statistiken und Einstellungen liegen nur auf diesem Gerät. Speichere sie in einer
    Datei, zur Sicherheit oder für ein anderes Gerät.
export = Als Datei sichern
not-exported = Der Browser konnte die Datei nicht erstellen.
restore-title = Wiederherstellen
restore-help =
    Hol alles aus einer gesicherten Datei zurück oder füge die Spiele eines anderen Geräts hinzu.
    Vorher siehst du, was die Datei enthält.
choose = Backup wählen
preview-title = Backup wiederherstellen?
now = Jetzt
after-merging = Vereint
after-replacing = Ersetzt
unfinished = Offene Spiele
finished = Beendete Spiele
daily-streak = Beste Serie
exercises = Gelöste Aufgaben
collections = Sammlungen
nothing-new = Alles darin ist schon auf diesem Gerät, das Vereinen ändert also nichts.
merge-help =
    Beim Vereinen bleiben die Spiele und Ergebnisse beider Seiten und die Einstellungen dieses
    Geräts erhalten.
replace-warning =
    Beim Ersetzen tritt das Backup an die Stelle der Spiele und Einstellungen dieses Geräts.
can-undo = Beides kannst du rückgängig machen.
merge = Vereinen
merged = Daten vereint.
from-memory =
    Der Browserspeicher war nicht lesbar, daher enthält die Datei nur die Daten dieses Fensters.
    Exportiere später noch einmal.
replace = Ersetzen
restored = Backup wiederhergestellt.
undo-merge = Vereinen rückgängig
undo-replace = Ersetzen rückgängig
undone = Rückgängig gemacht. Was du seitdem gespielt hast, ist noch da.
nothing-changed = Es hat sich nichts geändert.
exported = Du findest { $name } in deinen Downloads.
made-on = Erstellt am { $date }.

moved-on =
    { $count ->
        [one] Ein offenes Spiel rückt auf den Stand des Backups vor.
       *[other] { $count } offene Spiele rücken auf den Stand des Backups vor.
    }

too-large = Diese Datei ist größer als 512{ "\u00A0" }MB, zu groß für ein Backup.
not-a-backup = Diese Datei ist kein Nonet-Backup.
damaged = Dieses Backup ist beschädigt oder unvollständig.
newer =
    Dieses Backup stammt aus einer neueren Version von Nonet. Aktualisiere die App, um es
    wiederherzustellen.
newer-save =
    Auf diesem Gerät liegen Daten einer neueren Version von Nonet. Aktualisiere zuerst die App.
no-room =
    Der Browserspeicher ist gesperrt, in einem anderen Fenster in Gebrauch oder zu voll für dieses
    Backup.
