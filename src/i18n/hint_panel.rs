//! The frame around a hint. What the hint itself says comes from the worker.

use super::{Language, Noun, Phrase};

phrases! {
    HINT: "Hint", "Совет";
    LESSON: "About this technique", "Об этом приёме";
    CLOSE: "Close the hint", "Закрыть совет";
    CLOSED: "Hint closed", "Совет закрыт";
}

/// The button that leads on from a stage, counted from 0.
pub const fn next(stage: usize) -> Phrase {
    match stage {
        0 => Phrase { en: "Show me", ru: "Показать" },
        _ => Phrase { en: "Explain", ru: "Объяснить" },
    }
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
