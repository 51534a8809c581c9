//! The daily puzzles that are finished.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::names::Named;
use crate::{
    engine::Level,
    game::{
        DailyProgress, GameId, Moment, Time, daily,
        save::record::{Format, Record, from_json},
    },
};

#[derive(Serialize, Deserialize)]
pub struct Daily {
    days: Vec<Day>,
}

#[derive(Serialize, Deserialize)]
struct Day {
    date: String,
    solved: Vec<Named<Level>>,
    begun: Option<(i64, i16)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<Score>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lost: Vec<(Named<Level>, (i64, i16))>,
}

/// The level, the game's id, its time, mistakes and hints, and whether it set a record. It has no
/// field names because a keen player adds over a thousand in a year.
type Score = (Named<Level>, u32, u32, u32, u32, bool);

impl Format for Daily {
    const VERSION: u32 = 2;

    /// A day of version 1 is one with no `scores` and nothing `lost`.
    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}

impl Record for DailyProgress {
    const NAME: &str = "daily";
    type Stored = Daily;

    fn load(stored: &Daily) -> Option<Self> {
        let score = |&(Named(level), id, time, mistakes, hints, is_record): &Score| {
            let (id, time) = (GameId(id), Time::from_millis(time));
            daily::Score { id, level, time, mistakes, hints, is_record }
        };
        let day = |day: &Day| {
            Some(daily::Day {
                date: day.date.parse().ok()?,
                solved: day.solved.iter().map(|level| level.0).collect(),
                begun: day.begun.map(Moment::from),
                scores: day.scores.iter().map(score).collect(),
                lost: day.lost.iter().map(|&(level, at)| (level.0, at.into())).collect(),
            })
        };
        Some(Self { days: stored.days.iter().map(day).collect::<Option<_>>()? })
    }

    fn store(&self) -> Daily {
        let score = |it: &daily::Score| {
            (Named(it.level), it.id.0, it.time.millis(), it.mistakes, it.hints, it.is_record)
        };
        let day = |day: &daily::Day| Day {
            date: day.date.to_string(),
            solved: day.solved.iter().copied().map(Named).collect(),
            begun: day.begun.map(Moment::into),
            scores: day.scores.iter().map(score).collect(),
            lost: day.lost.iter().map(|&(level, at)| (Named(level), at.into())).collect(),
        };
        Daily { days: self.days.iter().map(day).collect() }
    }
}
