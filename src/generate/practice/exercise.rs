use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::search;
use crate::{
    grid::{Cell, Puzzle},
    logic::{Candidates, Level, Step, Technique},
};

/// With more open cells than this, the notes bury the pattern on a small screen.
const COMFORTABLE_BLANKS: usize = 42;

/// A puzzle that needs `technique` as soon as the simpler techniques have done all they can.
///
/// Where they stop does not depend on the order of their steps, so the puzzle alone fixes the
/// position, and a symmetry of an exercise is an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    technique: Technique,
    puzzle: Puzzle,
}

impl Exercise {
    /// The exercise in `puzzle`, if it has one for `technique`.
    pub fn new(technique: Technique, puzzle: Puzzle) -> Option<Self> {
        let exercise = Self { technique, puzzle };
        technique.step_after_simpler(&exercise.position()).map(|_| exercise)
    }

    /// A fresh exercise. A seed gives the same one on every platform, within one release.
    pub fn generate(technique: Technique, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let found = search::shipped(technique, &mut rng)
            .unwrap_or_else(|| search::find(technique, &mut rng));
        found.filled_in(COMFORTABLE_BLANKS, &mut rng)
    }

    /// What it teaches.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The puzzle that it comes from.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the answer is a digit to place, rather than candidates to remove.
    pub const fn asks_for_digit(&self) -> bool {
        self.technique.is_single()
    }

    /// The position that the player sees.
    pub fn position(&self) -> Candidates {
        let mut position = Candidates::new(self.puzzle.givens());
        loop {
            if !self.asks_for_digit() {
                // Much quicker than one single at a time.
                position.advance(Level::Easy);
            }
            let mut simpler =
                Technique::ALL.into_iter().take_while(|&other| other < self.technique);
            match simpler.find_map(|technique| technique.step_after_simpler(&position)) {
                Some(step) => position.apply(&step),
                None => return position,
            }
        }
    }

    /// Every instance of the technique in the position, the easiest to find first.
    pub fn instances(&self) -> Vec<Step> {
        self.technique.steps(&self.position()).collect()
    }

    /// Gives digits away, as long as the technique is still needed, until only `blanks` are left.
    fn filled_in(mut self, blanks: usize, rng: &mut impl Rng) -> Self {
        let mut open = self.position().open();
        let mut cells: Vec<Cell> = open.iter().collect();
        cells.shuffle(rng);
        for cell in cells {
            if open.len() <= blanks {
                break;
            }
            let (mut givens, solution) = (*self.puzzle.givens(), *self.puzzle.solution());
            givens[cell] = solution[cell];
            if let Some(fuller) = Self::new(self.technique, Puzzle::proved(givens, solution)) {
                (self, open) = (fuller, fuller.position().open());
            }
        }
        self
    }
}
