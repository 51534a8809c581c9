app-name = Судоку Nonet

description =
    Судоку, у якому не треба вгадувати. Працює без інтернету, реєстрації, реклами та стеження.

screenshot-play = Гра з нотатками на телефоні
screenshot-hint = Підказка на полі з поясненням
screenshot-wide = Гра в темній темі на широкому екрані
loading = Завантаження…
reload = Оновити
not-loaded-title = Nonet не завантажився
not-loaded = Перевірте з’єднання та спробуйте ще раз. Збережені ігри цілі.
unsupported-title = Nonet тут не запуститься
unsupported = Потрібен WebAssembly. Оновіть браузер або дозвольте WebAssembly для цього сайту.
crashed-title = Щось пішло не так
crashed = Стався збій. Оновіть сторінку, щоб продовжити з останнього збереженого ходу.
outdated-title = Оновіть браузер
outdated = Для Nonet потрібні Safari чи iOS 16, Chrome 105, Firefox 115 або новіші версії.
