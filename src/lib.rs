//! Sudoku puzzles made, graded and explained by the techniques a person needs.
//!
//! The library is pure: it has no browser, clock or entropy of its own.
//!
//! # Stability
//!
//! What this documentation shows keeps working in every later release. The
//! hidden modules, the hidden methods and the `serde` representations serve
//! the app and its workers: they are internal and change without notice.

#[doc(hidden)]
pub mod explain;

#[doc(hidden)]
pub mod formats;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod generate;

#[doc(hidden)]
pub mod grid;

#[doc(hidden)]
pub mod i18n;

#[doc(hidden)]
pub mod jobs;

#[doc(hidden)]
pub mod logic;

#[doc(hidden)]
pub mod review;

#[doc(hidden)]
pub mod routes;

#[doc(hidden)]
pub mod save;

#[doc(hidden)]
pub mod school;

pub use grid::{Candidate, Cell, Digit, Grid, House, ParseGridError, Puzzle, PuzzleError};

pub use formats::{Code, CodeError};

pub use generate::generate;

pub use logic::{Grade, Level, Step, Technique, grade, steps};
