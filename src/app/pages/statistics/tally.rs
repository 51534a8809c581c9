//! What the page shows of one level, in the same form for generated games and for daily puzzles.

use nonet::{
    Grid, Level,
    game::{DailyProgress, Date, Ending, MistakeMode, Statistics, Time, daily::Score},
};

/// How many daily puzzles are shown one by one.
const RECENT_DAILIES: usize = 50;

/// A game in the chart and the list.
#[derive(Clone, Copy)]
pub struct Entry {
    pub date: Date,
    pub ending: Ending,
    pub time: Time,
    pub mistakes: u32,
    pub hints: u32,
    /// The puzzle and the mode, to play again. A daily one is replayed from the calendar.
    pub again: Option<(Grid, MistakeMode)>,
}

/// A level's times and recent games.
pub struct Tally {
    pub best: Option<Time>,
    pub average: Option<Time>,
    /// The oldest first.
    pub games: Vec<Entry>,
}

impl Tally {
    pub fn of_games(statistics: &Statistics, level: Level) -> Self {
        let games = statistics.recent(level).iter().map(|it| Entry {
            date: it.ended_at.date(),
            ending: it.ending,
            time: it.time,
            mistakes: it.mistakes,
            hints: it.hints,
            again: Some((it.givens, it.mode)),
        });
        Self {
            best: statistics.level(level).best_time,
            average: statistics.average_time(level, None),
            games: games.collect(),
        }
    }

    pub fn of_dailies(progress: &DailyProgress, level: Level) -> Self {
        let entry = |(date, Score { time, mistakes, hints, is_record, .. })| {
            let ending = if is_record { Ending::Record } else { Ending::Won };
            Entry { date, ending, time, mistakes, hints, again: None }
        };
        let older = progress.scores(level).count().saturating_sub(RECENT_DAILIES);
        Self {
            best: progress.best_time(level),
            average: progress.average_time(level, None),
            games: progress.scores(level).skip(older).map(entry).collect(),
        }
    }
}
