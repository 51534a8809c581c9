//! The calendar's job.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{game::Date, generate::daily, grid::Puzzle, logic::Level};

/// Looks up the puzzles of a date, easiest first. A date before the calendar starts has none.
#[derive(Serialize, Deserialize)]
pub struct Daily(pub Date);

impl Job for Daily {
    type Output = Vec<Puzzle>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Vec<Puzzle> {
        let puzzle = |level| daily::puzzle(level, self.0.year(), self.0.month(), self.0.day());
        Level::ALL.into_iter().filter_map(puzzle).collect()
    }
}
