//! An entry of a collection, checked and graded.

use serde::{Deserialize, Serialize};

use super::{Found, Progress, Refusal, check};
use crate::engine::{Grade, Grid};

/// An entry of a collection, as its list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// Its grid, if it has one, be it a puzzle or not.
    pub givens: Option<Grid>,
    /// What the player had added to the grid.
    pub progress: Progress,
    /// How hard it is, or why it cannot be played.
    pub grade: Result<Grade, Refusal>,
}

impl Listed {
    /// Checks and grades an entry that the reader gave.
    pub fn of(entry: Result<Found, Refusal>) -> Self {
        let grade = |Found { line, givens, .. }| match check(givens) {
            Ok((_, grade)) => Ok(grade),
            Err(cause) => Err(cause.at(line)),
        };
        Self {
            givens: entry.ok().map(|found| found.givens),
            progress: entry.map_or(Progress::NONE, |found| found.progress),
            grade: entry.and_then(grade),
        }
    }
}
