//! The statistics page.

use super::{
    Language, Phrase,
    common::{HINTS, MISTAKES},
    dates,
};
use crate::game::{Ending, PastGame, Time};

phrases! {
    TIMES: "Times of recent wins", "Время последних побед";
    AVERAGE: "Average", "В среднем";
    RECORD: "Record", "Рекорд";
    WITH_HINTS: "With hints", "С советами";
    RECENT: "Recent games", "Последние партии";
    SHOW_ALL: "Show all", "Показать все";
    NO_GAMES:
        "No games at this level yet. Daily puzzles and other side games are not counted here.",
        "На этом уровне партий пока нет. Судоку дня и отдельные партии здесь не учитываются.";
    RESET_ASK: "Reset statistics", "Сбросить статистику";
    RESET_TITLE: "Reset statistics?", "Сбросить статистику?";
    RESET_WARNING:
        "The wins, losses, streaks, best times and recent games of all four levels will be deleted \
         for good. Unfinished games and the daily calendar stay.",
        "Победы, поражения, серии, лучшее время и последние партии всех четырёх уровней будут \
         удалены навсегда. Начатые партии и календарь судоку дня останутся.";
    RESET: "Reset", "Сбросить";
    WAS_RESET: "Statistics reset.", "Статистика сброшена.";
    PLAY_AGAIN: "Play again", "Сыграть снова";
}

/// How a game ended.
pub const fn ending(ending: Ending) -> Phrase {
    match ending {
        Ending::Record => RECORD,
        Ending::Won => Phrase { en: "Won", ru: "Победа" },
        Ending::Lost => Phrase { en: "Lost", ru: "Поражение" },
        Ending::Abandoned => Phrase { en: "Abandoned", ru: "Брошена" },
    }
}

/// When a game was played, and with how many mistakes and hints.
pub fn details(language: Language, game: &PastGame) -> String {
    let mut parts = vec![dates::date(language, game.date)];
    for (count, noun) in [(game.mistakes, MISTAKES), (game.hints, HINTS)] {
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
        Language::Russian => format!("Диаграмма, от ранних побед к последней: {times}"),
    }
}
