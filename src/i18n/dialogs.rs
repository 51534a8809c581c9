//! The setup dialog, the menu and the pause.

use super::Phrase;
use crate::{game::MistakeMode, logic::Level};

phrases! {
    CLOSE: "Close", "Закрыть";
    CANCEL: "Cancel", "Отмена";
    DIFFICULTY: "Difficulty", "Сложность";
    MISTAKES: "Mistakes", "Ошибки";
    PLAY: "Play", "Играть";
    CONTINUE: "Continue", "Продолжить";
    SIDE_GAME: "Side game", "Отдельная партия";
    REVIEW_LAST: "Review the last game", "Разбор прошлой партии";
    MAKING: "Making a puzzle…", "Создаём головоломку…";
    WAIT: "One moment…", "Секунду…";
    RETRY: "Try again", "Повторить";
    ABANDON_WARNING:
        "Your unfinished game will count as a loss.",
        "Начатая партия будет засчитана как поражение.";
    LINK_REFUSED: "This link does not open a puzzle.", "Ссылка не открывает головоломку.";
    MORE: "More", "Разделы";
    MENU: "Menu", "Меню";
    PAUSE: "Pause", "Пауза";
    PAUSED: "Paused", "Пауза";
    RESUME: "Resume", "Продолжить";
    NEW_PUZZLE: "New puzzle", "Новая игра";
    RESTART: "Restart", "Начать заново";
    COLOUR_CELLS: "Colour cells", "Раскрасить клетки";
    SOUND: "Sound", "Звук";
}

/// What a level asks of the player, in a word or two.
pub const fn level_summary(level: Level) -> Phrase {
    let (en, ru) = match level {
        Level::Easy => ("Singles", "Одиночки"),
        Level::Medium => ("Pairs", "Пары"),
        Level::Hard => ("Triples and wings", "Тройки и крылья"),
        Level::Insane => ("Chains", "Цепочки"),
    };
    Phrase { en, ru }
}

/// What a mistake mode is like.
pub const fn mode_summary(mode: MistakeMode) -> Phrase {
    match mode {
        MistakeMode::Unlimited => Phrase { en: "As on paper", ru: "Как на бумаге" },
        MistakeMode::Lives => {
            Phrase { en: "Every digit checked", ru: "Сверка с решением" }
        }
    }
}
