//! Dates in words.

use super::{Language, Phrase};
use crate::game::Date;

/// In English, in Russian, and in Russian after a day's number.
const MONTHS: [(&str, &str, &str); 12] = [
    ("January", "Январь", "января"),
    ("February", "Февраль", "февраля"),
    ("March", "Март", "марта"),
    ("April", "Апрель", "апреля"),
    ("May", "Май", "мая"),
    ("June", "Июнь", "июня"),
    ("July", "Июль", "июля"),
    ("August", "Август", "августа"),
    ("September", "Сентябрь", "сентября"),
    ("October", "Октябрь", "октября"),
    ("November", "Ноябрь", "ноября"),
    ("December", "Декабрь", "декабря"),
];

/// The days of the week from Monday, in full and cut short.
pub const WEEKDAYS: [[Phrase; 2]; 7] = [
    [Phrase { en: "Monday", ru: "Понедельник" }, Phrase { en: "Mon", ru: "Пн" }],
    [Phrase { en: "Tuesday", ru: "Вторник" }, Phrase { en: "Tue", ru: "Вт" }],
    [Phrase { en: "Wednesday", ru: "Среда" }, Phrase { en: "Wed", ru: "Ср" }],
    [Phrase { en: "Thursday", ru: "Четверг" }, Phrase { en: "Thu", ru: "Чт" }],
    [Phrase { en: "Friday", ru: "Пятница" }, Phrase { en: "Fri", ru: "Пт" }],
    [Phrase { en: "Saturday", ru: "Суббота" }, Phrase { en: "Sat", ru: "Сб" }],
    [Phrase { en: "Sunday", ru: "Воскресенье" }, Phrase { en: "Sun", ru: "Вс" }],
];

/// `5 January 2026`.
pub fn date(language: Language, date: Date) -> String {
    format!("{} {}", day(language, date), date.year())
}

/// `5 January`.
pub fn day(language: Language, date: Date) -> String {
    let (en, _, ru) = MONTHS[usize::from(date.month()) - 1];
    format!("{} {}", date.day(), Phrase { en, ru }.get(language))
}

/// `January 2026`.
pub fn month(language: Language, date: Date) -> String {
    let (en, ru, _) = MONTHS[usize::from(date.month()) - 1];
    format!("{} {}", Phrase { en, ru }.get(language), date.year())
}
