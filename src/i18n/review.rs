//! The controls of the Review page.

phrases! {
    NO_GAME: "No game to review yet", "Разбирать пока нечего";
    NO_GAME_HELP:
        "Finish a game, win or lose, and you can replay it here and see where the time went.",
        "Доиграйте партию, неважно с каким исходом, и здесь можно будет пересмотреть её и узнать, на что ушло время.";
    TIMELINE: "Timeline", "Ход партии";
    REPLAY: "Replay", "Воспроизвести";
    STOP: "Pause", "Пауза";
    PREVIOUS_MOVE: "Previous move", "Предыдущий ход";
    NEXT_MOVE: "Next move", "Следующий ход";
    MISTAKES: "Mistakes", "Ошибки";
    HINTS: "Hints", "Советы";
    STALL: "Stalls", "Заминки";
    GO_TO_NEXT: "Goes to the next one", "Переход к следующей отметке";
    STALLS: "Longest stalls", "Самые долгие заминки";
    SIMPLEST_STEP: "Simplest step: ", "Самый простой ход: ";
    WRONG_ENTRY: "First wrong entry", "Первая неверная цифра";
    NO_WRONG_ENTRY: "None: every digit that you entered was right.", "Такой не было: все ваши цифры верны.";
}
