//! The player's stalls that come back as exercises.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    engine::Grid,
    game::{
        Date,
        save::record::{Format, from_json},
    },
};

/// The stalls.
#[derive(Serialize, Deserialize)]
pub struct Stalls(pub Vec<Stall>);

/// One of them.
#[derive(Serialize, Deserialize)]
pub struct Stall {
    /// The technique's name.
    pub technique: String,
    /// The position, as 81 characters.
    pub digits: Grid,
    /// The day of its game.
    pub played_on: Date,
    /// The day on which it comes back, unless it is solved.
    pub due: Option<Date>,
    /// How many tries at it have needed help.
    pub misses: u32,
}

impl Stalls {
    /// What it is stored under.
    pub const NAME: &str = "stalls";

    /// How many are kept.
    pub const LIMIT: usize = 200;

    /// As many as the games of a profile can give. A solved one among the latest so many must stay,
    /// or its game would bring it back.
    const RECENT: usize = 100;

    /// Puts them in order and within the limit. Old solved ones go first, and then the oldest.
    pub fn trim(&mut self) {
        self.0.sort_by_key(|stall| stall.played_on);
        while self.0.len() > Self::LIMIT {
            let old = &self.0[..self.0.len() - Self::RECENT];
            self.0.remove(old.iter().position(|stall| stall.due.is_none()).unwrap_or(0));
        }
    }

    /// Takes in another device's. Of a stall that both have, the one that has come further stays.
    pub(in crate::game::save) fn merge(&mut self, other: Self) {
        let progress = |stall: &Stall| (stall.due.is_none(), stall.misses);
        for stall in other.0 {
            match self.0.iter_mut().find(|own| own.digits == stall.digits) {
                Some(own) if progress(&stall) > progress(own) => *own = stall,
                Some(_) => {}
                None => self.0.push(stall),
            }
        }
        self.trim();
    }
}

impl Format for Stalls {
    const VERSION: u32 = 1;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}
