//! The grader: it always takes the simplest step available.

use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use super::{Candidates, Level, Step, Technique, techniques::singles};
use crate::grid::{House, HouseKind, Puzzle};

/// How hard a puzzle is. It displays as its level, or as `beyond`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grade {
    finished: bool,
    hardest: Option<Technique>,
}

impl Grade {
    /// The level of the hardest step, or `None` if the techniques do not finish the puzzle.
    pub fn level(self) -> Option<Level> {
        self.finished.then(|| self.hardest.map_or(Level::Easy, Technique::level))
    }

    /// The hardest technique that the puzzle needs. There is none if the techniques do not
    /// finish it, or if it has no blank.
    pub fn hardest(self) -> Option<Technique> {
        self.hardest.filter(|_| self.finished)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.level().map_or("beyond", Level::name))
    }
}

/// Grades a puzzle by the techniques that it needs.
///
/// ```
/// use nonet::{Level, Technique};
///
/// let puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let grade = nonet::grade(&puzzle);
/// assert_eq!(grade.level(), Some(Level::Easy));
/// assert_eq!(grade.hardest(), Some(Technique::HiddenSingle));
/// # Ok::<(), nonet::PuzzleError>(())
/// ```
pub fn grade(puzzle: &Puzzle) -> Grade {
    let mut position = Candidates::new(puzzle.givens());
    let hardest = position.advance(Level::Insane);
    Grade { finished: position.is_solved(), hardest }
}

/// The steps that solve a puzzle, each the simplest available. They stop short of the solution
/// if the puzzle is beyond the techniques.
///
/// ```
/// use nonet::Level;
///
/// let puzzle = nonet::generate(Level::Hard, 1);
/// let mut grid = *puzzle.givens();
/// for step in nonet::steps(&puzzle) {
///     for single in step.placements() {
///         grid[single.cell] = Some(single.digit);
///     }
/// }
/// assert_eq!(&grid, puzzle.solution());
/// ```
pub fn steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let mut position = Candidates::new(puzzle.givens());
    iter::from_fn(move || position.next_step().inspect(|step| position.apply(step)))
}

impl Candidates {
    /// The simplest step available, if there is one.
    pub fn next_step(&self) -> Option<Step> {
        Technique::ALL.into_iter().find_map(|technique| technique.step_after_simpler(self))
    }

    /// Takes the simplest steps until none at `level` or below is left, and returns the hardest
    /// technique that it used.
    pub fn advance(&mut self, level: Level) -> Option<Technique> {
        let mut hardest = None;
        while let Some(technique) = self.advance_once(level) {
            hardest = hardest.max(Some(technique));
        }
        hardest
    }

    /// Most steps are singles, so each search for them places all that it finds. The grade is
    /// the same, as one single never spoils another.
    fn advance_once(&mut self, level: Level) -> Option<Technique> {
        if self.is_solved() {
            return None;
        }
        if singles::place_hidden(self, House::all()) {
            return Some(Technique::HiddenSingle);
        }
        if singles::place_naked(self) {
            return Some(Technique::NakedSingle);
        }
        let step = (Technique::ALL.into_iter())
            .skip_while(|technique| technique.is_single())
            .take_while(|technique| technique.level() <= level)
            .find_map(|technique| technique.step_after_simpler(self))?;
        self.apply(&step);
        Some(step.technique())
    }

    /// Places hidden singles in boxes, the first thing that a beginner learns, while they last.
    pub fn scan_boxes(&mut self) {
        while singles::place_hidden(self, House::all_of(HouseKind::Box)) {}
    }
}

#[cfg(test)]
mod tests;
