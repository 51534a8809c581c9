//! The names of the pages.

phrases! {
    PLAY: "Play", "Игра";
    HOW_TO_PLAY: "How to play", "Как играть";
    SETTINGS: "Settings", "Настройки";
    STATISTICS: "Statistics", "Статистика";
    OPEN: "Import", "Своё судоку";
    GAMES: "Saved games", "Начатые партии";
    BACKUP: "Backup", "Резервная копия";
    PRINT: "Print", "Печать";
    REVIEW: "Review", "Разбор";
    ARCHIVE: "Past games", "Сыгранные партии";
    SOLUTION: "Solution", "Решение";
    STEPS: "All steps", "Все ходы";
    TECHNIQUES: "Learn", "Обучение";
    PRACTICE: "Practice", "Тренировка";
    PROFILE: "Your techniques", "Ваши приёмы";
    MIXED_DRILL: "Mixed drill", "Вперемешку";
    OWN_STALLS: "Your stalls", "Ваши заминки";

    BACK: "Back", "Назад";
    TO_THE_GAME: "To the game", "К игре";
    NOT_FOUND: "No such page", "Такой страницы нет";
}
