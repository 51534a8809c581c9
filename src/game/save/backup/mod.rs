//! Every record in one file, to keep or to take to another device.

mod check;
mod file;
mod merge;
mod plan;

pub use file::{BACKUP_LIMIT, Backup, BackupError, Export};
pub(super) use plan::is_portable;
pub use plan::{Device, Plan, Restoring, Summary};
