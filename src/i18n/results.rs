//! The results of a game.

use super::Language;
use crate::game::{LevelStatistics, Time};

phrases! {
    RESULTS: "Results", "Итоги";
    SOLVED: "Solved", "Решено";
    LOST: "Out of lives", "Жизни закончились";
    NEW_RECORD: "New record", "Новый рекорд";
    BEST_TIME: "Best time", "Лучшее время";
    WINS: "Wins", "Победы";
    LOSSES: "Losses", "Поражения";
    WIN_RATE: "Win rate", "Процент побед";
    STREAK: "Streak", "Серия";
    BEST_STREAK: "Best streak", "Лучшая серия";
    CODE: "Puzzle code", "Код головоломки";
    COPY_CODE: "Copy the code", "Скопировать код";
    COPIED: "Copied", "Скопировано";
    NOT_COPIED: "Could not copy. Select the text instead.", "Не удалось скопировать. Выделите текст вручную.";
    NEW_GAME: "New game", "Новая игра";
    TO_THE_CALENDAR: "To the calendar", "К календарю";
    PLAY_AGAIN: "Try again", "Ещё попытка";
}

/// Stands for a figure that there is not yet.
const DASH: &str = "—";

/// The level's best time, or a dash.
pub fn best_time(figures: &LevelStatistics) -> String {
    figures.best_time.as_ref().map_or(DASH.to_owned(), Time::to_string)
}

/// The level's win rate, or a dash.
pub fn win_rate(figures: &LevelStatistics) -> String {
    figures.win_rate().map_or(DASH.to_owned(), |rate| format!("{rate}%"))
}

/// The counter of hints.
pub fn hints(language: Language, count: u32) -> String {
    match language {
        Language::English => format!("Hints {count}"),
        Language::Russian => format!("Советы {count}"),
    }
}
