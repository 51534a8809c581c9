//! Whole puzzles [`inline`], among the words of a line: as cells, as [`codes`] or in a [`link`].

mod codes;
pub mod inline;
mod link;
mod wrapped;

pub use wrapped::Wrapped;
