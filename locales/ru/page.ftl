app-name = Судоку Nonet
description = Судоку, в котором не нужно угадывать. Работает без сети, без аккаунта, рекламы и слежки.

screenshot-play = Партия с заметками на телефоне
screenshot-hint = Подсказка, нарисованная на поле, с объяснением
screenshot-wide = Партия в тёмной теме на широком экране

loading = Загрузка…
reload = Перезагрузить
no-script = Для Nonet нужны JavaScript и WebAssembly. Разрешите их на этом сайте.
not-loaded-title = Nonet не загрузился
not-loaded = Проверьте подключение и попробуйте ещё раз. Сохранённые партии целы.
unsupported-title = Nonet здесь не запускается
unsupported = Нужен WebAssembly. Обновите браузер или разрешите его на этом сайте.
crashed-title = Что-то пошло не так
crashed = Произошёл сбой. Перезагрузите страницу, и партия продолжится с последнего сохранённого хода.
outdated-title = Обновите браузер
outdated = Для Nonet нужен Safari или iOS 16, Chrome 105, Firefox 115 или новее.
