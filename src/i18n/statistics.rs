//! The statistics page, and the figures that the results share with it.

use super::{
    Language, Noun, Phrase,
    common::{HINTS, MISTAKES},
    dates,
};
use crate::game::{Date, Ending, LevelStatistics, Time};

/// The label under a count of wins.
pub const WIN: Noun =
    Noun { en: ["Win", "Wins"], ru: ["Победа", "Победы", "Побед"] };
/// The label under a count of losses.
pub const LOSS: Noun = Noun {
    en: ["Loss", "Losses"], ru: ["Поражение", "Поражения", "Поражений"]
};
/// The label under a count of mistakes.
pub const MISTAKE: Noun =
    Noun { en: ["Mistake", "Mistakes"], ru: ["Ошибка", "Ошибки", "Ошибок"] };
/// The label under a count of hints.
pub const HINT: Noun = Noun {
    en: ["Hint", "Hints"], ru: ["Подсказка", "Подсказки", "Подсказок"]
};

/// Stands for a figure that there is not yet.
const DASH: &str = "—";

phrases! {
    WINS: "Wins", "Победы";
    LOSSES: "Losses", "Поражения";
    WIN_RATE: "Win rate", "Процент побед";
    STREAK: "Streak", "Серия";
    STREAK_ON_HOLD: "Streak on hold", "Серия на паузе";
    BEST_STREAK: "Best streak", "Лучшая серия";
    BEST_TIME: "Best time", "Лучшее время";
    SOLVED: "Solved", "Решено";
    KIND: "Games", "Партии";
    REGULAR: "Regular", "Обычные";
    DAILY: "Daily", "Судоку дня";
    TIMES: "Recent winning times", "Время последних побед";
    TIME_AXIS: "Time", "Время";
    WINS_AXIS: "Wins by date", "Победы по датам";
    AVERAGE: "Average", "В среднем";
    RECORD: "Record", "Рекорд";
    WITH_HINTS: "With hints", "С подсказками";
    RECENT: "Recent games", "Последние партии";
    SHOW_ALL: "Show all", "Показать все";
    NO_GAMES: "No games at this level yet", "На этом уровне партий пока нет";
    NO_GAMES_HELP:
        "Finish one and your times will show up here. Puzzles from links and imports don’t count.",
        "Сыграйте партию, и здесь появятся результаты. Судоку по ссылке и свои судоку не учитываются.";
    NO_DAILIES: "No daily times at this level yet", "На этом уровне результатов пока нет";
    NO_DAILIES_HELP:
        "Solve today’s puzzle, or any you missed, and your time will show up here.",
        "Решите сегодняшнее судоку или любое из прошлых, и здесь появится ваше время.";
    TO_THE_GAME: "Go and play", "К игре";
    TO_THE_CALENDAR: "Open the calendar", "Открыть календарь";
    RESET_ASK: "Reset statistics", "Сбросить статистику";
    RESET_TITLE: "Reset statistics?", "Сбросить статистику?";
    RESET_WARNING:
        "This deletes your wins, losses, streaks, best times and recent games at all four levels, \
         and can’t be undone. You keep your saved games and your daily results.",
        "Победы, поражения, серии, рекорды и история партий на всех четырёх уровнях пропадут \
         навсегда. Начатые партии и результаты судоку дня останутся.";
    RESET: "Reset", "Сбросить";
    WAS_RESET: "Statistics reset.", "Статистика сброшена.";
    PLAY_AGAIN: "Play again", "Сыграть снова";
}

/// The label for `count` of something.
pub const fn label(noun: Noun, count: u32) -> Phrase {
    let count = count as usize;
    Phrase { en: noun.after(Language::English, count), ru: noun.after(Language::Russian, count) }
}

/// A time, or a dash.
pub fn time(time: Option<Time>) -> String {
    time.as_ref().map_or(DASH.to_owned(), Time::to_string)
}

/// The level's win rate, or a dash.
pub fn win_rate(figures: &LevelStatistics) -> String {
    figures.win_rate().map_or(DASH.to_owned(), |rate| format!("{rate}%"))
}

/// How a game ended.
pub const fn ending(ending: Ending) -> Phrase {
    match ending {
        Ending::Record => RECORD,
        Ending::Won => Phrase { en: "Won", ru: "Победа" },
        Ending::Lost => Phrase { en: "Lost", ru: "Поражение" },
        Ending::Abandoned => Phrase { en: "Abandoned", ru: "Не доиграна" },
    }
}

/// When a game was played, and with how many mistakes and hints.
pub fn details(language: Language, date: Date, mistakes: u32, hints: u32) -> String {
    let mut parts = vec![dates::date(language, date)];
    for (count, noun) in [(mistakes, MISTAKES), (hints, HINTS)] {
        let noun = noun.after(language, count as usize);
        parts.extend((count > 0).then(|| format!("{count}\u{a0}{noun}")));
    }
    parts.join(", ")
}

/// What the chart shows, for those who do not see it.
pub fn chart(language: Language, times: &[Time]) -> String {
    let times = times.iter().map(Time::to_string).collect::<Vec<_>>().join(", ");
    match language {
        Language::English => format!("Bar chart, from the oldest win to the latest: {times}"),
        Language::Russian => format!("Диаграмма побед, от ранних к последней: {times}"),
    }
}
