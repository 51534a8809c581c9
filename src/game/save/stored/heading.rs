//! A line of the archive's list. It repeats what its game holds, so that a list reads no games.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{game::Origin, names::Named};
use crate::{
    engine::Level,
    game::{
        GameId, Time, heading,
        save::record::{Format, from_json},
    },
};

/// The id, the end, the level, the origin, whether it was won, its time, mistakes and hints, and
/// its size. It has no field names because a list reads thousands.
#[derive(Serialize, Deserialize)]
pub struct Heading(u32, (i64, i16), Option<Named<Level>>, Origin, bool, u32, u32, u32, usize);

impl Format for Heading {
    const VERSION: u32 = 1;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}

impl Heading {
    pub fn new(it: &heading::Heading) -> Self {
        let (at, level, origin) = (it.ended_at.into(), it.level.map(Named), Origin::new(it.origin));
        Self(
            it.id.0,
            at,
            level,
            origin,
            it.is_won,
            it.time.millis(),
            it.mistakes,
            it.hints,
            it.bytes,
        )
    }

    pub fn load(self) -> Option<heading::Heading> {
        let Self(id, ended_at, level, origin, is_won, time, mistakes, hints, bytes) = self;
        Some(heading::Heading {
            id: GameId(id),
            ended_at: ended_at.into(),
            level: level.map(|Named(level)| level),
            origin: origin.load()?,
            is_won,
            time: Time::from_millis(time),
            mistakes,
            hints,
            bytes,
        })
    }
}
