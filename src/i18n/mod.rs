//! Everything that Nonet says, in each language. A missing translation does not compile.

mod language;
pub mod steps;
pub mod techniques;

pub use language::{Language, Phrase, russian_plural};
