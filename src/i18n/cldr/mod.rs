//! What Unicode's locale data knows of a language: its plurals, lists, dates and capitals.

#[cfg(not(target_family = "wasm"))]
mod icu;
#[cfg(target_family = "wasm")]
mod intl;

#[cfg(not(target_family = "wasm"))]
pub use icu::{date, list, plural, upper_case};
#[cfg(target_family = "wasm")]
pub use intl::{date, list, plural, upper_case};
