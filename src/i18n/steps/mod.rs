//! Each technique's sentences, one folder per language.
//!
//! Cells are written as they display, `r5c9`, and a scene turns those into letters. The sentences
//! must make sense without the drawing, so they name all that they use.

pub(super) mod english;
mod further;
mod prose;
pub(super) mod russian;
mod sentences;

pub use self::sentences::Script;
use self::sentences::Sentences;
use super::Language;
use crate::engine::{Candidates, Step};

impl Script {
    /// Words `step`, which must be one of the steps of `position`.
    pub fn new(position: &Candidates, step: &Step, language: Language) -> Self {
        match language {
            Language::English => english::English::script(position, step),
            Language::Russian => russian::Russian::script(position, step),
        }
    }
}

/// Puts no-break spaces where Russian typography allows no line break, as after a preposition.
pub fn typeset(language: Language, words: &str) -> String {
    match language {
        Language::English => words.to_owned(),
        Language::Russian => {
            let bind = |words: String, word| {
                words.replace(&format!(" {word} "), &format!(" {word}\u{a0}"))
            };
            let bound_to_next = ["в", "В", "с", "из", "цифра", "цифры", "цифре"];
            bound_to_next.into_iter().fold(words.replace(" —", "\u{a0}—"), bind)
        }
    }
}
