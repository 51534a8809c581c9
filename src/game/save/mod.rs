//! What is kept on the player's device, as separate records that each have their own version.
//!
//! From the outside in: the [`Store`] knows which record holds what. Its `cache` copes with
//! storage that is full, damaged or shared with other tabs. The `mirror` brings back what a crash
//! took. A `record` is the JSON around one of the [`stored`] types. Finished games
//! are kept apart, in the [`archive`].

pub mod archive;
mod backup;
mod cache;
mod dailies;
mod entry;
mod history;
mod mirror;
pub mod position;
mod record;
mod storage;
mod store;
pub mod stored;

pub use backup::{BACKUP_LIMIT, Backup, BackupError, Summary};
pub use record::{Format, Record, Unreadable};
pub use storage::{PREFIX, Storage};
pub use store::{Elsewhere, MAX_SIDE_GAMES, Store, TooManySideGames};

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
