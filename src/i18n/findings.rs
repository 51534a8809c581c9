//! What the review says about a game. Only the assistant worker holds it.

use super::{Language, Phrase, common::place, russian_plural};
use crate::{
    game::{Move, MoveKind, Time},
    grid::{Candidate, Digit},
};

/// The caption of the first frame.
pub const START: Phrase = Phrase { en: "The start", ru: "Начало партии" };
/// In place of a technique's name, where they had run out.
pub const NO_STEP: Phrase =
    Phrase { en: "Beyond the techniques", ru: "Приёмы не помогали" };
/// The same at length.
pub const BEYOND: Phrase = Phrase {
    en: "None of Nonet's techniques led to another digit here, so this stall was no oversight.",
    ru: "Ни один из приёмов Nonet не давал здесь новой цифры, так что вы ничего не упустили.",
};

/// What a move was. `is_wrong` says that it wrote a digit other than the solution's.
pub fn caption(language: Language, made: &Move, is_wrong: bool) -> String {
    let (en, ru) = match made.kind {
        MoveKind::Entry | MoveKind::Mistake if is_wrong => ("Wrong digit", "Неверная цифра"),
        MoveKind::Entry => ("Digit", "Цифра"),
        MoveKind::Mistake => ("Repeated digit", "Повтор цифры"),
        MoveKind::Note => ("Notes changed", "Правка заметок"),
        MoveKind::Erase => ("Erased", "Стёрто"),
        MoveKind::Paint => ("Colour changed", "Смена цвета"),
        MoveKind::Fill => ("All notes filled in", "Расставлены все заметки"),
        MoveKind::Restart => ("Restarted", "Партия начата заново"),
        MoveKind::Advice => ("Hint applied", "Ход по совету"),
        MoveKind::Undo => ("Undo", "Отмена"),
        MoveKind::Redo => ("Redo", "Повтор хода"),
        MoveKind::Hint => ("Hint taken", "Взят совет"),
    };
    let what = Phrase { en, ru }.get(language);
    let Some(cell) = made.cell else { return what.to_owned() };
    let is_entry = matches!(made.kind, MoveKind::Entry | MoveKind::Mistake);
    let change = made.changes.iter().find(|change| is_entry && change.cell == cell);
    let digit = change.and_then(|it| it.after.digit).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{what}{digit}: {}", place(language, cell))
}

/// How long a stall lasted, and when it began.
pub fn stall(language: Language, from: Time, length: Time) -> String {
    let length = duration(language, length);
    match language {
        Language::English => format!("{length}, from {from}"),
        Language::Russian => format!("{length}, начиная с {from}"),
    }
}

/// There was no stall of `shortest` or more.
pub fn no_stalls(language: Language, shortest: Time) -> String {
    let shortest = duration(language, shortest);
    match language {
        Language::English => format!("None: you never went {shortest} without a right digit."),
        Language::Russian => format!("Заминок не было: каждый ход занял меньше {shortest}."),
    }
}

/// A stall's board had `count` wrong entries.
pub fn set_aside(language: Language, count: usize) -> String {
    match (language, count) {
        (Language::English, 1) => "A wrong digit stood in your way. It is left out here.".into(),
        (Language::English, _) => {
            format!("{count} wrong digits stood in your way. They are left out here.")
        }
        (Language::Russian, 1) => "Вам мешала неверная цифра. Здесь она убрана.".into(),
        (Language::Russian, _) => {
            let forms = ["неверная цифра", "неверные цифры", "неверных цифр"];
            format!(
                "Вам мешали ошибки ({count} {}). Здесь они убраны.",
                russian_plural(count, forms)
            )
        }
    }
}

/// Which digit was wrong, and when it was entered.
pub fn wrong_entry(language: Language, digit: Digit, at: Time) -> String {
    match language {
        Language::English => format!("The {digit} entered at {at}"),
        Language::Russian => format!("Цифра {digit}, поставлена на {at}"),
    }
}

/// How long it stood.
pub fn stood(language: Language, length: Time, to_the_end: bool) -> String {
    let was_brief = length.seconds() == 0;
    let length = duration(language, length);
    match (language, to_the_end) {
        (Language::English, true) if was_brief => "Stood to the end of the game".into(),
        (Language::English, true) => format!("Stood for {length}, to the end of the game"),
        (Language::English, false) if was_brief => "Stood for less than a second".into(),
        (Language::English, false) => format!("Stood for {length}"),
        (Language::Russian, true) if was_brief => "Простояла до конца партии".into(),
        (Language::Russian, true) => format!("Простояла {length}, до конца партии"),
        (Language::Russian, false) if was_brief => "Простояла меньше секунды".into(),
        (Language::Russian, false) => format!("Простояла {length}"),
    }
}

/// What the cell should have held. `was_shown` says that the entry turned red.
pub fn why_wrong(language: Language, entry: Candidate, truth: Digit, was_shown: bool) -> String {
    let Candidate { cell, digit } = entry;
    match (language, was_shown) {
        (Language::English, true) => {
            format!(
                "You entered {digit} in {cell}, where the solution has {truth}. It counted as a mistake."
            )
        }
        (Language::English, false) => format!(
            "You entered {digit} in {cell}, where the solution has {truth}. It repeated nothing, so nothing gave it away."
        ),
        (Language::Russian, true) => {
            format!(
                "В клетку {cell} вы поставили {digit}, а в решении там {truth}. Ход засчитан как ошибка."
            )
        }
        (Language::Russian, false) => format!(
            "В клетку {cell} вы поставили {digit}, а в решении там {truth}. Повтора не было, поэтому ошибка осталась незаметной."
        ),
    }
}

/// A length of time, which must not look like a reading of the clock beside it.
fn duration(language: Language, length: Time) -> String {
    let minute = Phrase { en: "min", ru: "мин" }.get(language);
    let second = Phrase { en: "s", ru: "с" }.get(language);
    match (length.seconds() / 60, length.seconds() % 60) {
        (0, seconds) => format!("{seconds}\u{a0}{second}"),
        (minutes, 0) => format!("{minutes}\u{a0}{minute}"),
        (minutes, seconds) => format!("{minutes}\u{a0}{minute} {seconds}\u{a0}{second}"),
    }
}
