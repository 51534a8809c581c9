about = Offene Spiele fortsetzen, beendete analysieren
none = Noch keine Spiele
none-help =
    Ein Rätsel wartet hier, bis du es beendest. Jedes beendete Spiel bleibt samt Analyse erhalten.
all = Alle
newer = Neuere Spiele
older = Ältere Spiele
kept = Deine Spiele sind nur auf diesem Gerät gespeichert.
unreadable = Die Datenbank des Browsers ist gesperrt oder antwortet nicht.
clear-ask = Beendete Spiele löschen
clear-title = Alle beendeten Spiele löschen?
clear-warning =
    Ihre Analysen und alles, was sie über deine Techniken zeigen, werden endgültig gelöscht. Deine
    Statistik bleibt.
clear-warning-undo =
    Ihre Analysen und alles, was sie über deine Techniken zeigen, werden endgültig gelöscht. Deine
    Statistik bleibt, aber das Wiederherstellen deines letzten Backups lässt sich dann nicht mehr
    rückgängig machen.
clear = Löschen
cleared = Beendete Spiele gelöscht.
side-game = { $level } · Ohne Wertung
daily = { $level } · Tagesrätsel
range = { $first }–{ $last } von { $count }
