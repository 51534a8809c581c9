//! The typed keys of all that Nonet says. The sentences are Fluent files in `locales/`.
//!
//! Each file is a module of [`keys`], and so of this one. A module written here stands in for the
//! generated one of its name, and adds the choices among its messages that need Rust.

mod cldr;
mod format;
mod message;
mod sentences;
mod speaker;
#[cfg(test)]
mod tests;

/// A module for each Fluent file, with a constant or a function for each message.
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

pub mod board_rules;
pub mod common;
pub mod dates;
pub mod houses;
pub mod notation;
pub mod play;
pub mod practice;
pub mod race;
pub mod refusals;
pub mod results;
pub mod share;
pub mod speech;
pub mod statistics;
pub mod techniques;

pub use keys::*;
pub use message::{Message, Number, Phrase, Value};
pub use sentences::learn;

pub use crate::game::Language;
