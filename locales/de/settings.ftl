language = Sprache
browser-language = Auto

theme = Design
system = System
light = Hell
dark = Dunkel
contrast = Kontrast
own = Dein Stil
accent = Akzentfarbe
accent-unused = Das Design „Kontrast“ hat eigene Farben.
blue = Blau
teal = Türkis
green = Grün
violet = Violett
symbols = Spielen mit
digits = Zahlen
letters = Buchstaben
colours = Farben
letters-help =
    Die Tasten A bis I schreiben sie, ihre Kürzel brauchen dann Alt. Killer und Lektionen bleiben
    bei Zahlen.
colours-help = In jeder Farbe steht ihre Zahl. Killer und Lektionen bleiben bei einfachen Zahlen.
small-shapes = Formen in kleinen Gittern
small-shapes-help = Kreise, Sterne und Herzen bei 4×4 und 6×6.
numpad = 7 8 9 oben
numpad-help = Wie beim Taschenrechner, wenn die Tasten in drei Reihen stehen.
playing = Spiel
more = Mehr Einstellungen
mark-wrong = Falsche Zahlen markieren
mark-wrong-help =
    Eine falsche Zahl wird sofort rot, auch im Modus „Ohne Limit“. So ein Spiel zählt nicht für
    Rekorde.
digit-first = Zahl zuerst
digit-first-help = Wähle eine Zahl und tippe dann auf die Felder.
tidy-notes = Notizen aufräumen
tidy-notes-help = Eine eingetragene Zahl verschwindet aus den Notizen in Zeile, Spalte und Block.
all-notes = Mit allen Notizen beginnen
all-notes-help = Jedes neue Rätsel zeigt, was in jedes Feld passt.
quick-ending = Schnelles Ende
quick-ending-help =
    „Auffüllen“ füllt die letzten leichten Felder. Doppeltes Tippen trägt die einzige Notiz eines
    Feldes ein.
pad-on-left = Tasten links
pad-on-left-help = Im Hochformat tauschen stattdessen die Werkzeuge die Seiten.
show-clock = Uhr anzeigen
show-clock-help = Deine Zeit läuft auch ohne sichtbare Uhr.
shade-peers = Zeile, Spalte und Block schattieren
highlight-digits = Gleiche Zahl hervorheben
highlight-notes = Auch in Notizen hervorheben
vibration = Vibration
vibration-help = Auf Geräten, die vibrieren können.
keep-awake = Bildschirm im Spiel anlassen
offline-copy = Offline-Kopie
offline-ready = Bereit. Nonet läuft ohne Verbindung.
offline-pending = Noch nicht bereit. Sie lädt von selbst, solange du online bist.
offline-unavailable = Dieser Browser kann hier keine speichern, daher braucht Nonet eine Verbindung.
data = Deine Daten
data-help = Spiele und Statistik bleiben auf diesem Gerät. Nichts wird gesendet.
