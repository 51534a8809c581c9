//! Arrays and objects: a JSON [`document`], or a [`passage`] of a program.
//!
//! Either becomes a tree. A [`search`] of it finds each [`array`] that is a grid, and the puzzles
//! in its strings. The other members of an [`object`] tell, partly by their [`names`], whether a
//! grid is a puzzle, its solution or one of its later states.

mod array;
mod document;
pub mod names;
mod object;
mod passage;
mod search;

pub use document::JsonDocument;
pub use passage::{Outcome, Passage};
