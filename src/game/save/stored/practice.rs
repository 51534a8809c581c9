//! The exercises solved. Versions 1 and 2 have the same form.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::save::record::{Format, from_json};

/// A tally for each technique that has any.
#[derive(Serialize, Deserialize)]
pub struct Practice(pub Vec<Tally>);

/// The exercises solved in one technique.
#[derive(Serialize, Deserialize)]
pub struct Tally {
    /// The technique's name.
    pub technique: String,
    /// How many.
    pub solved: u32,
}

impl Practice {
    /// What it is stored under.
    pub const NAME: &str = "practice";

    /// Takes in another device's. The higher count stays, as a sum would grow with every merge.
    pub(in crate::game::save) fn merge(&mut self, other: Self) {
        for tally in other.0 {
            match self.0.iter_mut().find(|own| own.technique == tally.technique) {
                Some(own) => own.solved = own.solved.max(tally.solved),
                None => self.0.push(tally),
            }
        }
    }
}

impl Format for Practice {
    const VERSION: u32 = 2;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}
