//! The play screen: the top bar, the pad and the colours.

use super::{Language, Phrase};
use crate::{
    engine::{Digit, Level},
    game::{Colour, LIVES, MistakeMode},
};

phrases! {
    SUDOKU: "Sudoku", "Судоку";
    BOARD: "Sudoku board", "Поле судоку";
    TIME: "Time", "Время";
    DAILY: "Daily", "Судоку дня";
    PAD: "Digits and tools", "Цифры и инструменты";
    UNDO: "Undo", "Отмена";
    REDO: "Redo", "Повтор";
    ERASE: "Erase", "Стереть";
    NOTES: "Notes", "Заметки";
    ALL_NOTES: "All notes", "Все заметки";
    FINISH: "Finish", "Дорешать";
    CLEAR_COLOURS: "Clear all", "Снять все";
    DONE: "Done", "Готово";
}

/// The name of a level, or of a puzzle that is beyond them all.
pub const fn level(level: Option<Level>) -> Phrase {
    let (en, ru) = match level {
        Some(Level::Easy) => ("Easy", "Лёгкий"),
        Some(Level::Medium) => ("Medium", "Средний"),
        Some(Level::Hard) => ("Hard", "Сложный"),
        Some(Level::Insane) => ("Insane", "Безумный"),
        None => ("Beyond Insane", "Запредельный"),
    };
    Phrase { en, ru }
}

/// The name of a mistake mode.
pub const fn mode(mode: MistakeMode) -> Phrase {
    match mode {
        MistakeMode::Unlimited => Phrase { en: "Unlimited", ru: "Без лимита" },
        MistakeMode::Lives => Phrase { en: "3 lives", ru: "3 жизни" },
    }
}

/// The name of a cell's colour.
pub const fn colour(colour: Colour) -> Phrase {
    let (en, ru) = match colour {
        Colour::Green => ("green", "зелёный"),
        Colour::Purple => ("purple", "фиолетовый"),
        Colour::Orange => ("orange", "оранжевый"),
        Colour::Teal => ("teal", "бирюзовый"),
        Colour::Pink => ("pink", "розовый"),
        Colour::Grey => ("grey", "серый"),
    };
    Phrase { en, ru }
}

/// The counter of mistakes.
pub fn mistakes(language: Language, count: u32) -> String {
    match language {
        Language::English => format!("Mistakes {count}"),
        Language::Russian => format!("Ошибки {count}"),
    }
}

/// What the hearts say after so many mistakes.
pub fn lives(language: Language, mistakes: u32) -> String {
    let left = LIVES.saturating_sub(mistakes);
    match language {
        Language::English => format!("Lives: {left} of {LIVES}"),
        Language::Russian => format!("Жизни: {left} из {LIVES}"),
    }
}

/// The name of a pad key.
pub fn key(language: Language, digit: Digit, remaining: usize) -> String {
    match language {
        Language::English => format!("{digit}, {remaining} left"),
        Language::Russian => format!("{digit}, осталось {remaining}"),
    }
}
