//! Arrays and objects, in JSON or any programming language.
//!
//! The [`parser`] makes a tree of [`node`]s of a [`passage`] of lines. A [`search`] of the tree
//! finds each [`array`] that is a grid, each grid of [`cell_objects`], and the puzzles in its
//! strings. The other members of an [`object`] tell what its grids are: they may hold a [`mask`] of
//! the givens, [`rules`] or [`regions`] that make a variant, or later [`states`] of one puzzle.

mod array;
mod cell_objects;
mod mask;
mod node;
mod object;
mod parser;
mod passage;
mod regions;
mod rules;
mod search;
mod states;

pub use node::Node;
pub use parser::Parser;
pub use passage::{Outcome, Passage};
