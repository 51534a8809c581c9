//! Everything that Nonet says, in each language. A missing translation does not compile.

pub mod findings;
pub mod hints;
mod language;
pub mod lessons;
pub mod refusals;
pub mod steps;
pub mod techniques;
pub mod verdicts;

pub use language::{Language, Phrase, russian_plural};
