//! The generator worker's jobs.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{
    formats::Cause,
    generate::generate,
    grid::{Grid, Puzzle},
    logic::{Grade, Level, grade},
};

/// Makes a puzzle.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    /// Its level.
    pub level: Level,
    /// Which one.
    pub seed: u64,
}

impl Job for Generate {
    type Output = Puzzle;
    const WORKER: Worker = Worker::Generator;

    fn run(self) -> Puzzle {
        generate(self.level, self.seed)
    }
}

/// Solves and grades givens from elsewhere.
#[derive(Serialize, Deserialize)]
pub struct Check(pub Grid);

impl Job for Check {
    type Output = Result<(Puzzle, Grade), Cause>;
    const WORKER: Worker = Worker::Generator;

    fn run(self) -> Self::Output {
        let puzzle = Puzzle::new(self.0)?;
        if puzzle.givens() == puzzle.solution() {
            return Err(Cause::Solved);
        }
        Ok((puzzle, grade(&puzzle)))
    }
}
