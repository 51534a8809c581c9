//! The board's vocabulary: digits, cells, houses, sets of them, and puzzles.

mod cell;
mod digit;
mod digits;
mod house;
mod puzzle;
mod set;
pub mod solver;
mod symmetry;

pub use cell::{Candidate, Cell};
pub use digit::Digit;
pub use digits::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use puzzle::{Puzzle, PuzzleError, solve};
pub use set::{CellSet, DigitSet};
pub use symmetry::Symmetry;
