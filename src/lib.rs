//! Sudoku puzzles made, graded and explained by the techniques a person needs.
//!
//! The library is pure: it has no browser, clock or entropy of its own.
//!
//! ```
//! use nonet::{Code, Level, Puzzle};
//!
//! let puzzle = nonet::generate(Level::Hard, 2026);
//! assert_eq!(nonet::grade(&puzzle).level(), Some(Level::Hard));
//!
//! // Only a code names the same puzzle in every release.
//! let code: Code = Code::of(&puzzle).to_string().parse()?;
//! assert_eq!(Puzzle::new(code.givens())?, puzzle);
//!
//! for step in nonet::steps(&puzzle) {
//!     let (places, removes) = (step.placements().len(), step.removals().len());
//!     println!("{}: places {places}, removes {removes}", step.technique());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read and check a puzzle | [`Puzzle`], which is a [`Grid`] with one solution |
//! | make one | [`generate()`] |
//! | solve one | [`solve`], or [`steps`] for the way that a person would |
//! | tell how hard it is | [`grade`] |
//! | name it | [`Code`] |
//!
//! The default `cli` feature builds the `nonet` command. The library needs no feature.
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
pub mod keys;
mod language;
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

pub use formats::{Code, CodeError};
pub use generate::generate;
pub use grid::{
    Candidate, Cell, Digit, Grid, House, HouseKind, ParseGridError, Puzzle, PuzzleError, solve,
};
pub use logic::{Grade, Level, Step, Technique, grade, steps};
