language = Langue
browser-language = Auto

theme = Thème
system = Système
light = Clair
dark = Sombre
contrast = Contraste élevé
own = À votre goût
accent = Couleur d’accentuation
accent-unused = Le contraste élevé garde ses propres couleurs.
blue = Bleu
teal = Turquoise
green = Vert
violet = Violet
symbols = Jouer avec
digits = Chiffres
letters = Lettres
colours = Couleurs

letters-help =
    Les touches A à I les écrivent, et leurs raccourcis se font avec Alt. Les Killers et les leçons
    gardent les chiffres.

colours-help =
    Chaque couleur porte son chiffre. Les Killers et les leçons gardent les chiffres seuls.

small-shapes = Formes sur les mini-grilles
small-shapes-help = Des cercles, des étoiles et des cœurs en 4×4 et en 6×6.
numpad = 7 8 9 en haut
numpad-help = Comme sur une calculatrice, quand le pavé a trois rangs.
playing = Jeu
more = Autres réglages
mark-wrong = Signaler les chiffres faux

mark-wrong-help =
    Un chiffre faux passe aussitôt au rouge, même avec des erreurs illimitées. La partie ne peut
    alors pas établir de
    record.

digit-first = Chiffre d’abord
digit-first-help = Choisissez un chiffre, puis touchez les cases.
tidy-notes = Tenir les notes à jour
tidy-notes-help = Placer un chiffre le retire des notes de sa ligne, de sa colonne et de son bloc.
all-notes = Tout noter au départ
all-notes-help = Chaque nouvelle grille montre les chiffres possibles de toutes les cases.
quick-ending = Fin rapide

quick-ending-help =
    Terminer remplit les dernières cases faciles, et un double appui place l’unique note d’une case.

pad-on-left = Pavé à gauche
pad-on-left-help = En mode portrait, ce sont les outils qui changent de côté.
show-clock = Afficher le chrono
show-clock-help = Même masqué, votre temps compte.
shade-peers = Teinter ligne, colonne et bloc
highlight-digits = Surligner le même chiffre
highlight-notes = Le surligner aussi dans les notes
vibration = Vibrations
vibration-help = Sur les appareils qui le permettent.
keep-awake = Garder l’écran allumé en jeu
offline-copy = Copie hors ligne
offline-ready = Prête. Nonet fonctionne sans connexion.
offline-pending = Pas encore prête. Elle se télécharge toute seule quand vous êtes en ligne.

offline-unavailable =
    Ce navigateur ne peut pas en garder ici{ -nbsp }: Nonet a donc besoin d’une connexion.

data = Vos données
data-help = Les parties et les statistiques restent sur cet appareil. Rien n’est transmis.
