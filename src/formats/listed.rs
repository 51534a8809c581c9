//! An entry of a collection, checked and graded.

use serde::{Deserialize, Serialize};

use super::{Found, Progress, Refusal, check};
use crate::engine::{Grade, Grid};

/// An entry of a collection, as its list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        match entry {
            Ok(Found { line, givens, progress }) => {
                let grade = check(givens).map(|(_, grade)| grade).map_err(|cause| cause.at(line));
                Self { givens: Some(givens), progress, grade }
            }
            Err(refusal) => Self { givens: None, progress: Progress::NONE, grade: Err(refusal) },
        }
    }
}
