//! The stored form of each record, apart from the types in play so that those are free to change.
//!
//! A released version is never edited. To change one, add the next and upgrade to it: see
//! [`Format`](super::Format). `docs/storage.md` describes them all.

mod daily;
mod game;
mod heading;
mod link;
mod names;
mod practice;
mod settings;
mod square;
mod stalls;
mod statistics;

pub(super) use game::{Events, Game, Moves, PieceCounts};
pub(super) use heading::Heading;
pub use practice::{Practice, Tally};
pub use stalls::{Stall, Stalls};
pub(super) use {link::Link, square::Numbers};
