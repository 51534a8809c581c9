//! Everything that Nonet says, in each language. A missing translation does not compile.

/// Declares fixed texts: a name, then the English and the Russian.
macro_rules! phrases {
    ($($name:ident: $en:literal, $ru:literal;)*) => {
        $(
            #[doc = $en]
            pub const $name: $crate::i18n::Phrase = $crate::i18n::Phrase { en: $en, ru: $ru };
        )*
    };
}

mod cldr;
mod format;
mod message;
mod sentences;
mod speaker;

/// A module for each Fluent file, with a constant or a function for each message.
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

#[allow(unused_imports)]
pub use keys::*;
pub use message::{Message, Number, Value};
pub use sentences::{knows, learn};

pub mod common;
pub mod houses;
pub mod notation;
mod phrase;
pub mod play;
pub mod practice;
pub mod refusals;
pub mod results;
pub mod share;
pub mod speech;
pub mod statistics;
pub mod techniques;

pub use phrase::{Noun, Phrase, russian_plural};

pub use crate::game::Language;
