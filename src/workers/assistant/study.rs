//! The assistant worker's jobs for studying a puzzle.

use serde::{Deserialize, Serialize};

use crate::workers::{Job, Worker};
use crate::{
    coach::{
        hint::hardest_technique,
        study::{Listing, ShownStep},
    },
    engine::{Puzzle, Technique},
    game::Board,
    i18n::Language,
};

/// Finds the hardest technique that a puzzle needs, also beyond Insane.
#[derive(Serialize, Deserialize)]
pub struct FindHardest(pub Puzzle);

impl Job for FindHardest {
    type Output = Option<Technique>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Technique> {
        hardest_technique(&self.0)
    }
}

/// Finds the next step of a solution, and how many singles it has skipped.
#[derive(Serialize, Deserialize)]
pub struct WalkOn {
    /// The position after the last step.
    pub board: Board,
    /// Whether to go on to the next step that is not a single.
    pub skip_singles: bool,
    /// The language of the answer.
    pub language: Language,
}

impl Job for WalkOn {
    type Output = Option<(usize, ShownStep)>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        ShownStep::next(&self.board, self.skip_singles, self.language)
    }
}

/// Lists every step on the player's board.
#[derive(Serialize, Deserialize)]
pub struct ListSteps(pub Puzzle, pub Board);

impl Job for ListSteps {
    type Output = Option<Listing>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Listing> {
        Listing::new(&self.0, &self.1)
    }
}

/// Explains the step at a place in the listing that has this board.
#[derive(Serialize, Deserialize)]
pub struct ShowStep(pub Board, pub usize, pub Language);

impl Job for ShowStep {
    type Output = Option<ShownStep>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<ShownStep> {
        ShownStep::listed(&self.0, self.1, self.2)
    }
}
