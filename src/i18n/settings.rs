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
    TIDY_NOTES: "Remove notes", "Убирать заметки";
    TIDY_NOTES_HELP:
        "Entering a digit removes it from the notes in its row, column and box.",
        "Цифра исчезает из заметок своей строки, столбца и квадрата.";
    PAD_ON_LEFT: "Pad on the left", "Цифры слева";
    PAD_ON_LEFT_HELP:
        "On a tall screen, its tools change sides.",
        "На вертикальном экране инструменты меняются местами.";
    BOARD: "Board", "Поле";
    SHOW_CLOCK: "Show the clock", "Показывать время";
    SHOW_CLOCK_HELP: "A hidden clock still runs.", "Скрытые часы всё равно идут.";
    SHADE_PEERS: "Shade the row, column and box", "Выделять строку, столбец и квадрат";
    HIGHLIGHT_DIGITS: "Highlight the same digit", "Подсвечивать ту же цифру";
    HIGHLIGHT_NOTES: "Highlight its notes", "Подсвечивать её заметки";
    DEVICE: "Device", "Устройство";
    VIBRATION: "Vibration", "Вибрация";
    VIBRATION_HELP: "On devices that can vibrate.", "Если устройство это умеет.";
    KEEP_AWAKE: "Keep the screen on during play", "Не гасить экран во время игры";
    DATA: "Your data", "Ваши данные";
    DATA_HELP:
        "Games and statistics stay on this device. Nothing is sent anywhere.",
        "Партии и статистика хранятся на этом устройстве и никуда не отправляются.";
}
