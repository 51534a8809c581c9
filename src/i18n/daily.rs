//! The daily puzzles: their calendar, their results and the streak.

use super::{Language, Noun, Phrase, common::out_of, dates, play};
use crate::{
    engine::Level,
    game::{
        Date, Time,
        daily::{Score, Streak},
    },
};

phrases! {
    TODAYS_PUZZLE: "Today’s puzzle", "Судоку дня";
    TODAY: "Today", "Сегодня";
    TO_TODAY: "Go to today", "К сегодняшнему";
    PREVIOUS_MONTH: "Previous month", "Предыдущий месяц";
    NEXT_MONTH: "Next month", "Следующий месяц";
    NOT_BEGUN: "Not started", "Не начато";
    LOST: "Out of lives", "Поражение";
    SOLVED: "Solved", "Решено";
    IN_STREAK: "In a streak", "Входит в серию";
    STREAK_RULE:
        "Solve one puzzle a day, at any level, to keep your streak going. Start it before midnight \
         and you can finish it later. Everyone gets the same puzzles, and past ones are yours to \
         play too.",
        "Чтобы серия росла, решайте по одному судоку в день, любой сложности. Главное — начать до \
         полуночи, дорешать можно и позже. Судоку у всех одни и те же, а прошлые дни всегда открыты.";
    FINISH_YESTERDAYS: "Finish yesterday’s puzzle", "Дорешать вчерашнее";
    CONTINUE_REPLAY: "Continue the replay", "Продолжить повтор";
    REPLAY_RULE: "Playing again won’t change this result.", "Повторная партия не изменит результат.";
}

/// The length of a streak.
pub fn days(language: Language, count: usize) -> String {
    Noun { en: ["day", "days"], ru: ["день", "дня", "дней"] }.counted(language, count)
}

/// The streak as a figure. One that yesterday's puzzle can still save is not shown as over.
pub fn streak(language: Language, streak: Streak) -> String {
    match streak {
        Streak { days: 0, rescue: Some(_), .. } => {
            Phrase { en: "On hold", ru: "На паузе" }.get(language).into()
        }
        _ => days(language, streak.days),
    }
}

/// What solving yesterday's puzzle would do, after a streak of `count` days.
pub fn rescue(language: Language, count: usize) -> String {
    match (language, count) {
        (Language::English, 0) => "Yesterday’s puzzle can still start your streak.".into(),
        (Language::English, _) => format!("You can still save your {count}-day streak."),
        (Language::Russian, 0) => "Вчерашнее судоку ещё может начать серию.".into(),
        (Language::Russian, _) => format!("Серию в {} ещё можно спасти.", days(language, count)),
    }
}

/// The line under [`TODAYS_PUZZLE`]: the streak, and what it needs.
pub fn invitation(language: Language, streak: Streak) -> String {
    let (count, en, ru) = match (streak.rescue.map(|it| it.days), streak.days) {
        (Some(0), _) => {
            (0, "Finish yesterday’s to start a streak", "Дорешайте вчерашнее и начните серию")
        }
        (Some(days), _) => (days, "finish yesterday’s to save it", "её спасёт вчерашнее судоку"),
        (None, 0) => (0, "Solve it to start a streak", "Решите и начните серию"),
        (None, days) if streak.has_today => (days, "solved today", "сегодня решено"),
        (None, days) => (days, "keep it going", "не прерывайте её"),
    };
    let advice = Phrase { en, ru }.get(language);
    if count == 0 {
        advice.to_owned()
    } else {
        format!("{} · {advice}", streak_of(language, count))
    }
}

/// "5-day streak".
pub fn streak_of(language: Language, count: usize) -> String {
    match language {
        Language::English => format!("{count}-day streak"),
        Language::Russian => format!("Серия: {}", days(language, count)),
    }
}

/// The line in a daily puzzle's results: its date, and then the streak or why the game does not count.
pub fn result(language: Language, date: Date, streak: usize, is_replay: bool) -> String {
    let remark = match streak {
        _ if is_replay => {
            Phrase { en: "Replay, not counted", ru: "Повтор, не в зачёт" }.get(language).into()
        }
        0 => Phrase { en: "No streak yet", ru: "Серии пока нет" }.get(language).into(),
        days => streak_of(language, days),
    };
    format!("{} · {remark}", dates::date(language, date))
}

/// How far an unfinished puzzle has got.
pub fn progress(language: Language, (filled, blanks): (usize, usize), time: Time) -> String {
    format!("{} · {time}", out_of(language, filled, blanks))
}

/// A solved puzzle's status, with its time if that is known.
pub fn solved(language: Language, score: Option<Score>) -> String {
    let solved = SOLVED.get(language);
    score.map_or(solved.to_owned(), |score| format!("{solved} · {}", score.time))
}

/// The heading of a solved puzzle's result.
pub fn solved_in(language: Language, score: Option<Score>) -> String {
    let solved = SOLVED.get(language);
    let within = Phrase { en: "in", ru: "за" }.get(language);
    score.map_or(solved.to_owned(), |score| format!("{solved} {within} {}", score.time))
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
