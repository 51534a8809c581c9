//! The frame around a hint. What the hint itself says comes from the worker.

use super::{Language, Phrase, russian_plural};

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

/// Which stage is showing.
pub fn progress(language: Language, stage: usize, stages: usize) -> String {
    match language {
        Language::English => format!("{stage} of {stages}"),
        Language::Russian => format!("{stage} из {stages}"),
    }
}

/// The button that goes back to before a mistake.
pub fn rewind(language: Language, moves: usize) -> String {
    match language {
        Language::English => {
            format!("Go back {moves} {}", if moves == 1 { "move" } else { "moves" })
        }
        Language::Russian => {
            format!("Назад на {moves}\u{a0}{}", russian_plural(moves, ["ход", "хода", "ходов"]))
        }
    }
}

/// Tells a screen reader's user how to press the button with this `label`.
pub fn offer(language: Language, label: &str) -> String {
    match language {
        Language::English => format!("Press Enter: {label}."),
        Language::Russian => format!("Нажмите Enter: {label}."),
    }
}
