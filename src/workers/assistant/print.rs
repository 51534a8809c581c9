//! The print page's job.

use serde::{Deserialize, Serialize};

use crate::engine::{Level, Puzzle, generate_set};
use crate::workers::{Job, Worker};

/// Makes the puzzles of a printout.
#[derive(Serialize, Deserialize)]
pub struct GenerateForPrint {
    /// How many.
    pub count: usize,
    /// Their level. With none, they rise from the easiest to the hardest.
    pub level: Option<Level>,
    /// Which ones.
    pub seed: u64,
}

impl Job for GenerateForPrint {
    type Output = Vec<(Puzzle, Level)>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        generate_set(self.count, self.level, self.seed)
    }
}
