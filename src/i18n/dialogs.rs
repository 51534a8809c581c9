//! The start screen, the menu and the pause.

use super::Phrase;
use crate::{engine::Level, game::MistakeMode};

phrases! {
    CLOSE: "Close", "Закрыть";
    CANCEL: "Cancel", "Отмена";
    DIFFICULTY: "Difficulty", "Сложность";
    MISTAKES: "Mistakes", "Ошибки";
    PLAY: "Play", "Играть";
    CONTINUE: "Continue", "Продолжить";
    TAGLINE: "Sudoku without guessing", "Судоку без угадывания";
    NEWCOMER: "New to Sudoku?", "Впервые в судоку?";
    NEWCOMER_OFFER: "Learn it in a minute", "Научитесь за минуту";
    SIDE_GAME: "Saved game", "Начатая партия";
    REVIEW_LAST: "Review the last game", "Разбор прошлой партии";
    MAKING: "Making a puzzle…", "Создаём головоломку…";
    WAIT: "One moment…", "Секунду…";
    RETRY: "Try again", "Повторить";
    ABANDON_WARNING:
        "Your unfinished game will count as a loss.",
        "Незаконченная партия засчитается как поражение.";
    LINK_REFUSED: "This link does not open a puzzle.", "По этой ссылке не удалось открыть головоломку.";
    PAGES: "Pages", "Разделы";
    MORE: "More", "Ещё";
    THIS_GAME: "This game", "Эта партия";
    PUZZLES: "More puzzles", "Другие судоку";
    PROGRESS: "Get better", "Учиться и расти";
    APP: "App", "Приложение";
    CHECK: "Check", "Проверить";
    CHECK_COST: "Counts as a hint", "Считается подсказкой";
    PAUSE_THE_GAME: "Pause the game", "Поставить на паузу";
    MENU: "Menu", "Меню";
    PAUSE: "Pause", "Пауза";
    PAUSED: "Paused", "Пауза";
    RESUME: "Resume", "Продолжить";
    NEW_PUZZLE: "New puzzle", "Новая игра";
    RESTART: "Restart", "Начать заново";
    COLOUR_CELLS: "Colour cells", "Раскрасить";
    SOUND: "Sound", "Звук";
}

/// What a level asks of the player, in words that a newcomer knows.
pub const fn level_summary(level: Level) -> Phrase {
    let (en, ru) = match level {
        Level::Easy => ("Start here", "Для начала"),
        Level::Medium => ("Needs notes", "Нужны заметки"),
        Level::Hard => ("Spot a pattern", "Нужны приёмы"),
        Level::Insane => ("Follow a chain", "Нужны цепочки"),
    };
    Phrase { en, ru }
}

/// What a mistake mode is like.
pub const fn mode_summary(mode: MistakeMode) -> Phrase {
    match mode {
        MistakeMode::Unlimited => Phrase { en: "As on paper", ru: "Как на бумаге" },
        MistakeMode::Lives => {
            Phrase { en: "Every digit checked", ru: "Сразу с проверкой" }
        }
    }
}
