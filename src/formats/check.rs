//! Whether givens from elsewhere make a game, and how hard a one.

use super::Cause;
use crate::engine::{Grade, Grid, Puzzle, grade};

/// Solves and grades `givens`.
///
/// # Errors
///
/// When they are not a puzzle, or leave nothing to solve.
pub fn check(givens: Grid) -> Result<(Puzzle, Grade), Cause> {
    let puzzle = Puzzle::new(givens)?;
    if puzzle.givens() == puzzle.solution() {
        return Err(Cause::Solved);
    }
    Ok((puzzle, grade(&puzzle)))
}
