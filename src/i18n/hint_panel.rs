//! The frame around a hint, and what a check finds. What the hint itself says comes from the worker.

use super::{Language, Noun, Phrase};
use crate::game::Checked;

phrases! {
    HINT: "Hint", "Подсказка";
    LESSON: "Lesson", "Урок";
    CLOSE: "Close the hint", "Закрыть подсказку";
    CLOSED: "Hint closed", "Подсказка закрыта";
    SEARCHING: "Looking for the simplest step… Any move stops the search.", "Ищем самый простой ход… Любой ваш ход остановит поиск.";
    PREVIOUS_LINK: "Previous link", "Предыдущее звено";
    NEXT_LINK: "Next link", "Следующее звено";
    CONCLUSION: "Result", "Вывод";
    REVEAL: "Reveal a cell", "Открыть клетку";
}

/// The button that leads on from a stage, counted from 0.
pub const fn next(stage: usize) -> Phrase {
    match stage {
        0 => Phrase { en: "Show", ru: "Показать" },
        _ => Phrase { en: "Explain", ru: "Объяснить" },
    }
}

/// Where the player is in a chain or a net of `count` links. At 0 they have not begun.
pub fn link(language: Language, place: usize, count: usize) -> String {
    let noun = Noun { en: ["link", "links"], ru: ["звено", "звена", "звеньев"] };
    match (language, place) {
        (_, 0) => noun.counted(language, count),
        (Language::English, _) => format!("Link {place} of {count}"),
        (Language::Russian, _) => format!("Звено {place} из {count}"),
    }
}

/// What a check has found.
pub fn checked(language: Language, checked: Checked) -> String {
    let phrase = match checked {
        Checked::Nothing => {
            Phrase { en: "Nothing to check yet.", ru: "Пока проверять нечего." }
        }
        Checked::Right => {
            Phrase { en: "Every digit so far is right.", ru: "Пока всё верно." }
        }
        Checked::Wrong(1) => Phrase {
            en: "One of your digits is wrong.",
            ru: "Одна из ваших цифр неверна.",
        },
        Checked::Wrong(count) => {
            return match language {
                Language::English => format!("{count} of your digits are wrong."),
                Language::Russian => format!("Неверных цифр: {count}."),
            };
        }
    };
    phrase.get(language).to_owned()
}

/// The button that goes back to before a mistake.
pub fn rewind(language: Language, moves: usize) -> String {
    let noun = Noun { en: ["move", "moves"], ru: ["ход", "хода", "ходов"] }.after(language, moves);
    match language {
        Language::English => format!("Go back {moves} {noun}"),
        Language::Russian => format!("Назад на {moves}\u{a0}{noun}"),
    }
}

/// Tells a screen reader's user how to press the button with this `label`.
pub fn offer(language: Language, label: &str) -> String {
    match language {
        Language::English => format!("Press Enter: {label}."),
        Language::Russian => format!("Нажмите Enter: {label}."),
    }
}
