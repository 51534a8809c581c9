//! The controls of the Review page.

phrases! {
    NO_GAME: "No game to review yet", "Разбирать пока нечего";
    NO_GAME_HELP:
        "Finish a game, win or lose, and you can replay it here and see where the time went.",
        "Доиграйте партию — и здесь можно будет пересмотреть её ход за ходом и узнать, на что ушло время.";
    NOT_HERE: "This game is not here", "Этой партии здесь нет";
    NOT_HERE_HELP:
        "Games are kept only in the browser that played them. This one was deleted, or is from another.",
        "Партии хранятся только в том браузере, где их сыграли. Эту удалили или играли в другом.";
    DIGITS_AXIS: "Digits found", "Найдено цифр";
    TIMELINE: "Timeline", "Ход партии";
    REPLAY: "Replay", "Воспроизвести";
    STOP: "Pause", "Пауза";
    PREVIOUS_MOVE: "Previous move", "Предыдущий ход";
    NEXT_MOVE: "Next move", "Следующий ход";
    MISTAKES: "Mistakes", "Ошибки";
    UNNOTICED: "Unnoticed", "Незамеченные";
    UNNOTICED_HELP:
        "An unnoticed wrong digit repeated nothing when it was entered, so the results do not count it as a mistake.",
        "Незамеченные — неверные цифры, которые при вводе ничего не повторяли. В итогах они не считаются ошибками.";
    HINTS: "Hints", "Подсказки";
    STALL: "Stalls", "Заминки";
    GO_TO_NEXT: "Goes to the next one", "Переход к следующей отметке";
    STALLS: "Longest stalls", "Самые долгие заминки";
    NEEDED: "Technique needed: ", "Нужный приём: ";
    WRONG_ENTRY: "First wrong entry", "Первая неверная цифра";
    NO_WRONG_ENTRY: "None: every digit you entered was right.", "Её не было: вы ни разу не ошиблись.";
}
