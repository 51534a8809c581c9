//! The print page's job.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{generate::generate, grid::Puzzle, logic::Level};

/// Makes the puzzles of a printed sheet.
#[derive(Serialize, Deserialize)]
pub struct FillSheet {
    /// How many.
    pub count: usize,
    /// Their level. With none, they rise from the easiest to the hardest.
    pub level: Option<Level>,
    /// Which ones.
    pub seed: u64,
}

impl Job for FillSheet {
    type Output = Vec<(Puzzle, Level)>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        let make = |index: usize| {
            let level = self.level.unwrap_or(Level::ALL[index * Level::ALL.len() / self.count]);
            (generate(level, self.seed.wrapping_add(index as u64)), level)
        };
        (0..self.count).map(make).collect()
    }
}
