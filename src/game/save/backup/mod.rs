//! Every record in one file, to keep or to take to another device.

mod check;
mod file;
mod merge;
mod plan;

pub(super) use check::is_portable;
pub use file::{BACKUP_LIMIT, Backup, BackupError, Export};
pub use plan::{Device, Plan, Restoring, Summary};
