use serde::{Deserialize, Serialize};

use crate::{
    engine::{Grid, Puzzle},
    formats::{Cause, Progress, Refusal},
};

/// Givens as they were written, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The line on which they begin, from 1.
    pub line: usize,
    /// The digits.
    pub givens: Grid,
    /// What the player had added to them.
    pub progress: Progress,
}

impl Found {
    /// Givens that nobody has begun.
    pub(crate) const fn new(line: usize, givens: Grid) -> Self {
        Self { line, givens, progress: Progress::NONE }
    }

    /// Solves the givens. This is the slow part, so it is left to the caller's threads.
    ///
    /// # Errors
    ///
    /// When a digit repeats, or there is not exactly one solution.
    pub fn check(&self) -> Result<Puzzle, Refusal> {
        Puzzle::new(self.givens).map_err(|error| Cause::from(error).at(self.line))
    }
}
