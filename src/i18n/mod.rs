//! Everything that Nonet says, in each language. A missing translation does not compile.

mod language;

pub use language::{Language, Phrase, russian_plural};
