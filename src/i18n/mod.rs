//! Everything that Nonet says, in each language. A missing translation does not compile.

pub mod hints;
mod language;
pub mod steps;
pub mod techniques;

pub use language::{Language, Phrase, russian_plural};
