//! What the review says about a game. Only the assistant worker holds it.

use super::{
    Language, Phrase,
    common::{duration, place},
    russian_plural,
};
use crate::{
    engine::{Candidate, Digit},
    game::{Move, MoveKind, Time},
};

/// The caption of the first frame.
pub const START: Phrase = Phrase { en: "The start", ru: "Начало партии" };
/// In place of a technique's name, once every digit had been found.
pub const NO_STEP: Phrase =
    Phrase { en: "Putting digits back", ru: "Возврат найденных цифр" };
/// The same at length.
pub const MENDING: Phrase = Phrase {
    en: "By then you had found every digit, but had erased or replaced some of them.",
    ru: "К этому времени вы уже нашли все цифры, но некоторые стёрли или заменили.",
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
        MoveKind::Advice => ("Hint applied", "Ход по подсказке"),
        MoveKind::Undo => ("Undo", "Отмена"),
        MoveKind::Redo => ("Redo", "Повтор хода"),
        MoveKind::Link => ("Link changed", "Правка связей"),
        MoveKind::Bookmark => ("Bookmark set", "Поставлена закладка"),
        MoveKind::Return => ("Back to the bookmark", "Возврат к закладке"),
        MoveKind::Position => ("Position opened from a link", "Открыта позиция из ссылки"),
        MoveKind::Hint => ("Hint taken", "Взята подсказка"),
    };
    let what = Phrase { en, ru }.get(language);
    let Some(cell) = made.cell else { return what.to_owned() };
    let is_entry = matches!(made.kind, MoveKind::Entry | MoveKind::Mistake);
    let change = made.changes.iter().find(|change| is_entry && change.cell == cell);
    let digit = change.and_then(|it| it.after.digit).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{what}{digit}: {}", place(cell).get(language))
}

/// How long a stall lasted, and when it began.
pub fn stall(language: Language, from: Time, length: Time) -> String {
    let length = duration(length).get(language);
    match language {
        Language::English => format!("{length}, starting at {from}"),
        Language::Russian => format!("{length}, начиная с {from}"),
    }
}

/// There was no stall of `shortest` or more.
pub fn no_stalls(language: Language, shortest: Time) -> String {
    let shortest = duration(shortest).get(language);
    match language {
        Language::English => format!("None: you always found the next digit in under {shortest}."),
        Language::Russian => format!("Заминок не было: каждый ход занял меньше {shortest}."),
    }
}

/// A stall's board had `count` wrong entries.
pub fn set_aside(language: Language, count: usize) -> String {
    match (language, count) {
        (Language::English, 1) => "A wrong digit was holding you up. It is not shown here.".into(),
        (Language::English, _) => {
            format!("{count} wrong digits were holding you up. They are not shown here.")
        }
        (Language::Russian, 1) => "Вам мешала неверная цифра. Здесь она не показана.".into(),
        (Language::Russian, _) => {
            let forms = ["неверная цифра", "неверные цифры", "неверных цифр"];
            format!(
                "Вам мешали ошибки: {count} {}. Здесь они не показаны.",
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
    let length = duration(length).get(language);
    match (language, to_the_end) {
        (Language::English, true) if was_brief => "On the board until the end".into(),
        (Language::English, true) => format!("On the board for {length}, until the end"),
        (Language::English, false) if was_brief => "On the board for less than a second".into(),
        (Language::English, false) => format!("On the board for {length}"),
        (Language::Russian, true) if was_brief => "Осталась на поле до конца партии".into(),
        (Language::Russian, true) => format!("Пробыла на поле {length}, до конца партии"),
        (Language::Russian, false) if was_brief => "Пробыла на поле меньше секунды".into(),
        (Language::Russian, false) => format!("Пробыла на поле {length}"),
    }
}

/// What the cell should have held. `was_shown` says that the entry turned red.
pub fn why_wrong(language: Language, entry: Candidate, truth: Digit, was_shown: bool) -> String {
    let Candidate { cell, digit } = entry;
    match (language, was_shown) {
        (Language::English, true) => {
            format!(
                "You entered {digit} in {cell}, but the answer there is {truth}. It counted as a mistake."
            )
        }
        (Language::English, false) => format!(
            "You entered {digit} in {cell}, but the answer there is {truth}. It clashed with no other digit, so it did not turn red."
        ),
        (Language::Russian, true) => {
            format!(
                "В клетку {cell} вы поставили {digit}, а нужно было {truth}. Ход засчитан как ошибка."
            )
        }
        (Language::Russian, false) => format!(
            "В клетку {cell} вы поставили {digit}, а нужно было {truth}. Повтора не было, поэтому цифра не покраснела."
        ),
    }
}
