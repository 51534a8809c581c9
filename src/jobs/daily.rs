//! The calendar's job.

use serde::{Deserialize, Serialize};

use super::{Job, Worker};
use crate::{game::Date, generate::daily, grid::Puzzle, logic::Level};

/// Looks up a daily puzzle. A date before the calendar starts has none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Daily(pub Date, pub Level);

impl Job for Daily {
    type Output = Option<Puzzle>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Puzzle> {
        let Self(date, level) = self;
        daily::puzzle(level, date.year(), date.month(), date.day())
    }
}
