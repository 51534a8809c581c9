//! The calendar of daily puzzles.

use super::{Language, Noun, Phrase, common::out_of, dates, play};
use crate::{
    game::{Date, Time},
    logic::Level,
};

phrases! {
    TODAY: "Today", "Сегодня";
    TO_TODAY: "Go to today", "На сегодня";
    PREVIOUS_MONTH: "Previous month", "Предыдущий месяц";
    NEXT_MONTH: "Next month", "Следующий месяц";
    NOT_BEGUN: "Not started", "Не начато";
    SOLVED: "Solved", "Решено";
    IN_STREAK: "In a streak", "День серии";
    STREAK_RULE:
        "A day joins the streak when you begin one of its puzzles on that day, and solve it. \
         Past days can be played too. Everyone gets the same puzzles.",
        "День идёт в серию, если вы начали его головоломку в тот же день и решили её. \
         Можно играть и за прошедшие дни. Головоломки у всех одинаковые.";
}

/// The length of a streak.
pub fn days(language: Language, count: usize) -> String {
    Noun { en: ["day", "days"], ru: ["день", "дня", "дней"] }.counted(language, count)
}

/// How far an unfinished puzzle has got.
pub fn progress(language: Language, (filled, blanks): (usize, usize), time: Time) -> String {
    format!("{} · {time}", out_of(language, filled, blanks))
}

/// The name of a day in the calendar, with all that its marks show.
pub fn day(
    language: Language,
    date: Date,
    [solved, begun]: [&[Level]; 2],
    is_in_streak: bool,
) -> String {
    let mut parts = vec![dates::date(language, date)];
    for (heading, levels) in [(SOLVED, solved), (Phrase { en: "Begun", ru: "Начато" }, begun)]
    {
        let names: Vec<_> = levels.iter().map(|&it| play::level(Some(it)).get(language)).collect();
        if !names.is_empty() {
            parts.push(format!("{}: {}", heading.get(language), names.join(", ")));
        }
    }
    parts.extend(is_in_streak.then(|| IN_STREAK.get(language).to_owned()));
    parts.join(". ")
}
