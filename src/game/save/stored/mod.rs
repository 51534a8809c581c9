//! The data of the records. A released version is never edited: `tests/data/` has a sample of each.

mod claim;
pub mod game;
mod link;
mod result;
pub mod settings;
mod square;
mod stall;

pub use claim::Claim;
pub use game::{GameKey, SavedGame};
pub use stall::Stall;
pub(super) use {link::Link, result::StoredResult, square::Numbers};
