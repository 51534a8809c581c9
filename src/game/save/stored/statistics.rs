//! The statistics of generated games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::names::Named;
use crate::{
    engine::Level,
    game::{
        self, Ending, GameId, LevelStatistics, MistakeMode, Time,
        save::record::{Format, Record, from_json},
    },
};

#[derive(Serialize, Deserialize)]
pub struct Statistics {
    /// From Easy up.
    levels: [Figures; 4],
    recent: Vec<PastGame>,
    counted: Vec<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Figures {
    wins: u32,
    losses: u32,
    streak: u32,
    best_streak: u32,
    best_time: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct PastGame {
    id: u32,
    givens: String,
    level: Named<Level>,
    mode: Named<MistakeMode>,
    ending: Named<Ending>,
    date: String,
    time: u32,
    mistakes: u32,
    hints: u32,
}

impl Format for Statistics {
    const VERSION: u32 = 1;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}

impl Record for game::Statistics {
    const NAME: &str = "statistics";
    type Stored = Statistics;

    fn load(stored: &Statistics) -> Option<Self> {
        let figures = |Figures { wins, losses, streak, best_streak, best_time }| {
            let best_time = best_time.map(Time::from_millis);
            LevelStatistics { wins, losses, streak, best_streak, best_time }
        };
        let past_game = |past: &PastGame| {
            Some(game::PastGame {
                id: GameId(past.id),
                givens: past.givens.parse().ok()?,
                level: past.level.0,
                mode: past.mode.0,
                ending: past.ending.0,
                date: past.date.parse().ok()?,
                time: Time::from_millis(past.time),
                mistakes: past.mistakes,
                hints: past.hints,
            })
        };
        Some(Self {
            levels: stored.levels.map(figures),
            recent: stored.recent.iter().map(past_game).collect::<Option<_>>()?,
            counted: stored.counted.iter().copied().map(GameId).collect(),
        })
    }

    fn store(&self) -> Statistics {
        let figures = |LevelStatistics { wins, losses, streak, best_streak, best_time }| Figures {
            wins,
            losses,
            streak,
            best_streak,
            best_time: best_time.map(Time::millis),
        };
        let past_game = |past: &game::PastGame| PastGame {
            id: past.id.0,
            givens: past.givens.to_string(),
            level: Named(past.level),
            mode: Named(past.mode),
            ending: Named(past.ending),
            date: past.date.to_string(),
            time: past.time.millis(),
            mistakes: past.mistakes,
            hints: past.hints,
        };
        Statistics {
            levels: self.levels.map(figures),
            recent: self.recent.iter().map(past_game).collect(),
            counted: self.counted.iter().map(|id| id.0).collect(),
        }
    }
}
