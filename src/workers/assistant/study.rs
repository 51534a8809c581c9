//! The assistant worker's jobs for studying a puzzle.

use serde::{Deserialize, Serialize};

use crate::workers::{Job, Worker};
use crate::{
    coach::{
        drawing::Scene,
        hint::hardest_technique,
        study::{Listing, StepPlace},
    },
    engine::{Puzzle, Technique},
    game::Board,
    i18n::Language,
};

/// Finds the hardest technique that hints use for a puzzle.
#[derive(Serialize, Deserialize)]
pub struct FindHardest(pub Puzzle);

impl Job for FindHardest {
    type Output = Option<Technique>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Technique> {
        hardest_technique(&self.0)
    }
}

/// Lists the steps of a puzzle's solution.
#[derive(Serialize, Deserialize)]
pub struct ListSolution(pub Puzzle);

impl Job for ListSolution {
    type Output = Listing;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Listing {
        Listing::of_solution(&self.0)
    }
}

/// Lists every step on the player's board.
#[derive(Serialize, Deserialize)]
pub struct ListSteps(pub Puzzle, pub Board);

impl Job for ListSteps {
    type Output = Option<Listing>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Option<Listing> {
        Listing::of_position(&self.0, &self.1)
    }
}

/// Explains a listed step.
#[derive(Serialize, Deserialize)]
pub struct ShowStep(pub StepPlace, pub Language);

impl Job for ShowStep {
    type Output = Vec<Scene>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Vec<Scene> {
        self.0.explain(self.1)
    }
}
