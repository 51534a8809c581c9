//! The Settings page.

phrases! {
    LANGUAGE: "Language", "Язык";
    BROWSER_LANGUAGE: "Auto", "Авто";
    THEME: "Theme", "Тема";
    SYSTEM: "System", "Как в системе";
    LIGHT: "Light", "Светлая";
    DARK: "Dark", "Тёмная";
    CONTRAST: "High contrast", "Контрастная";
    INPUT: "Input", "Ввод";
    DIGIT_FIRST: "Digit first", "Сначала цифра";
    DIGIT_FIRST_HELP: "Choose a digit, then tap the cells.", "Выберите цифру, затем нажимайте на клетки.";
    TIDY_NOTES: "Keep notes tidy", "Убирать лишние заметки";
    TIDY_NOTES_HELP:
        "Entering a digit removes it from the notes in its row, column and box.",
        "Вписанная цифра исчезает из заметок в своей строке, столбце и квадрате.";
    ALL_NOTES: "Start with all notes", "Начинать со всеми заметками";
    ALL_NOTES_HELP:
        "Each new game shows what can go in every cell.",
        "В новой партии сразу видно, что подходит в каждую клетку.";
    QUICK_ENDING: "Quick ending", "Быстрое завершение";
    QUICK_ENDING_HELP:
        "Finish fills in the last easy cells, and a double tap enters a cell’s only note.",
        "Кнопка «Дорешать» заполняет последние простые клетки, а двойное нажатие вписывает единственную заметку.";
    PAD_ON_LEFT: "Pad on the left", "Цифры слева";
    PAD_ON_LEFT_HELP:
        "On an upright screen, the tools swap sides instead.",
        "На вертикальном экране меняются местами кнопки по бокам.";
    BOARD: "Board", "Поле";
    SHOW_CLOCK: "Show the clock", "Показывать время";
    SHOW_CLOCK_HELP: "Your time counts even when it is hidden.", "Время идёт, даже когда оно скрыто.";
    SHADE_PEERS: "Shade the row, column and box", "Выделять строку, столбец и квадрат";
    HIGHLIGHT_DIGITS: "Highlight the same digit", "Подсвечивать ту же цифру";
    HIGHLIGHT_NOTES: "Highlight it in the notes too", "Подсвечивать её и в заметках";
    DEVICE: "Device", "Устройство";
    VIBRATION: "Vibration", "Вибрация";
    VIBRATION_HELP: "On devices that can vibrate.", "Если устройство её поддерживает.";
    KEEP_AWAKE: "Keep the screen on during play", "Не гасить экран во время игры";
    OFFLINE_COPY: "Offline copy", "Работа без интернета";
    OFFLINE_READY:
        "Ready. Nonet works without a connection.",
        "Всё загружено. Nonet работает без подключения.";
    OFFLINE_PENDING:
        "Not ready yet. It downloads by itself while you are online.",
        "Загружено ещё не всё. Остальное загрузится само, когда есть подключение.";
    OFFLINE_UNAVAILABLE:
        "This browser cannot keep one here, so Nonet needs a connection.",
        "Этот браузер не может сохранить здесь копию, поэтому Nonet нужно подключение.";
    DATA: "Your data", "Ваши данные";
    DATA_HELP:
        "Games and statistics stay on this device. Nothing is sent anywhere.",
        "Партии и статистика хранятся на этом устройстве и никуда не отправляются.";
}
