//! The list of finished games.

use std::ops::RangeInclusive;

use super::{Language, common::OF, play, statistics};
use crate::{
    engine::Level,
    game::{Origin, save::archive::MAX_GAMES},
};

phrases! {
    ABOUT: "Every finished game, with its review", "Все партии, каждая с разбором";
    NONE: "No finished games yet", "Сыгранных партий пока нет";
    NONE_HELP:
        "Every game that you win or lose is kept here, with its review.",
        "Здесь сохраняется каждая доигранная партия вместе с разбором.";
    ALL: "All", "Все";
    NEWER: "Newer games", "Более новые партии";
    OLDER: "Older games", "Более старые партии";
    SIDE_GAME: "Side game", "Вне зачёта";
    NOT_KEPT:
        "The browser’s database is full or blocked, so some games are not being kept. You can play on.",
        "База данных браузера заполнена или недоступна, поэтому сохраняются не все партии. Играть это не мешает.";
    UNREADABLE:
        "The browser’s database is blocked or not answering.",
        "База данных браузера недоступна или не отвечает.";
    CLEAR_ASK: "Delete past games", "Удалить сыгранные партии";
    CLEAR_TITLE: "Delete all past games?", "Удалить все сыгранные партии?";
    CLEAR_WARNING:
        "This deletes their reviews and what they show of your techniques, and can’t be undone. You keep your statistics.",
        "Их разборы и сведения о ваших приёмах пропадут навсегда. Статистика останется.";
    CLEAR: "Delete", "Удалить";
    CLEARED: "Past games deleted.", "Сыгранные партии удалены.";
}

/// What a game is called: its level and, unless it was generated, its kind.
pub fn name(language: Language, level: Option<Level>, origin: Origin) -> String {
    let level = play::level(level).get(language);
    match origin {
        Origin::Generated => level.to_owned(),
        Origin::Opened => format!("{level} · {}", SIDE_GAME.get(language)),
        Origin::Daily(_) => format!("{level} · {}", statistics::DAILY.get(language)),
    }
}

/// Which of `count` games are shown.
pub fn range(language: Language, shown: RangeInclusive<usize>, count: usize) -> String {
    match count {
        0 => statistics::NO_GAMES.get(language).to_owned(),
        _ => format!("{}–{} {} {count}", shown.start(), shown.end(), OF.get(language)),
    }
}

/// How many are kept, and which go first.
pub fn limits(language: Language) -> String {
    match language {
        Language::English => format!(
            "Nonet keeps your last {MAX_GAMES} games, up to 50 MB, and only on this device. The oldest go first."
        ),
        Language::Russian => format!(
            "Nonet хранит последние {MAX_GAMES} партий, не больше 50 МБ, и только на этом устройстве. Первыми удаляются самые старые."
        ),
    }
}
