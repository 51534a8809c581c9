//! Whether givens from elsewhere make a game, and how hard a one.

use super::Cause;
use crate::engine::{Grade, Grid, Puzzle, grade};

/// Solves and grades `givens`.
///
/// # Errors
///
/// When they are not a puzzle, or leave nothing to solve.
pub fn check(givens: Grid) -> Result<(Puzzle, Grade), Cause> {
    playable(givens).map(|puzzle| (puzzle, grade(&puzzle)))
}

/// Only solves them, which takes far less code.
pub(crate) fn playable(givens: Grid) -> Result<Puzzle, Cause> {
    let puzzle = Puzzle::new(givens)?;
    if puzzle.givens() == puzzle.solution() { Err(Cause::Solved) } else { Ok(puzzle) }
}
