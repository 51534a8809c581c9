//! What is kept on the player's device, as separate versioned records.

mod backup;
mod game_writer;
mod games;
mod json;
mod practice;
mod record;
mod settings;
mod shelf;
mod slot;
mod storage;

pub use backup::{BACKUP_LIMIT, Backup, BackupError, Summary};
pub use games::{Elsewhere, MAX_SIDE_GAMES, Store};
pub use practice::PracticeProgress;
pub use record::{Record, Unreadable, VERSION};
pub use settings::{Settings, Theme};
pub use storage::{PREFIX, Storage};

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
