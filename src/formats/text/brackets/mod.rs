//! Arrays and objects, in JSON or any programming language.
//!
//! The [`parser`] makes a tree of [`node`]s of a [`passage`] of lines. A [`search`] of the tree
//! finds each [`array`] that is a grid, and the puzzles in its strings.

mod array;
mod node;
mod parser;
mod passage;
mod search;

pub use node::Node;
pub use parser::Parser;
pub use passage::{Outcome, Passage};
