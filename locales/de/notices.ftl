dismiss = Schließen
not-saving =
    Speichern geht nicht: Der Browserspeicher ist voll oder gesperrt. Spiel weiter, Nonet versucht
    es erneut.
export = Export
not-read =
    Deine Spiele sind nicht lesbar: Der Browserspeicher ist gesperrt oder in einem anderen Fenster
    in Gebrauch. Nonet versucht es erneut.
not-migrated =
    Deine früheren Spiele sind sicher, aber der Teil von Nonet, der sie öffnet, wurde nicht geladen.
    Prüfe die Verbindung und lade die Seite neu.
damaged =
    Ein Teil deiner Daten ist beschädigt und unlesbar. Er wurde beiseitegelegt, der Rest ist in
    Ordnung.
newer =
    Ein Teil deiner Daten stammt aus einer neueren Version von Nonet. Lade zum Aktualisieren neu.
    Bis dahin werden Änderungen daran nicht gespeichert.
game-gone = Das Spiel wurde in einem anderen Fenster ersetzt oder gelöscht.
no-language = Deine Sprache wurde nicht geladen. Prüfe die Verbindung oder lade die Seite neu.
worker-failed =
    Das Rätselmodul wurde nicht geladen oder ist ausgefallen. Prüfe die Verbindung und versuch es
    noch mal.
worker-silent = Das Rätselmodul antwortet nicht. Versuch es noch mal.
worker-outdated = Nonet wurde aktualisiert. Lade die Seite neu.
update-ready = Eine neue Version ist da.
update = Update
not-downloaded-title = Nicht geladen
not-downloaded =
    Dieser Teil von Nonet wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal. Hilft
    das nicht, lade die Seite neu.
