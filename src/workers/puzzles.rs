//! The generator worker's jobs.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{
    engine::{Grade, Grid, Level, Puzzle, generate_game, grade, try_turn},
    formats::{Cause, check},
};

/// Makes a puzzle at once, whatever technique of its level it turns on.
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
        generate_game(self.level, self.seed)
    }
}

/// Tries once for a puzzle with the technique whose turn it is. A search is many of these, so that
/// it keeps no other job waiting.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TryTurn {
    /// The puzzle's level.
    pub level: Level,
    /// How many games of that level come before it.
    pub turn: u32,
    /// Which try.
    pub seed: u64,
}

impl Job for TryTurn {
    type Output = Option<Puzzle>;
    const WORKER: Worker = Worker::Generator;

    fn run(self) -> Option<Puzzle> {
        try_turn(self.level, self.turn, self.seed)
    }
}

/// Solves and grades givens from elsewhere.
#[derive(Serialize, Deserialize)]
pub struct Check(pub Grid);

impl Job for Check {
    type Output = Result<(Puzzle, Grade), Cause>;
    const WORKER: Worker = Worker::Generator;

    fn run(self) -> Self::Output {
        check(self.0)
    }
}

/// Finds a puzzle's level, unless it is beyond the techniques.
#[derive(Serialize, Deserialize)]
pub struct FindLevel(pub Puzzle);

impl Job for FindLevel {
    type Output = Option<Level>;
    const WORKER: Worker = Worker::Generator;

    fn run(self) -> Option<Level> {
        grade(&self.0).level()
    }
}
