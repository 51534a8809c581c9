//! The Backup page's job.

use serde::{Deserialize, Serialize};

use crate::game::save::{Backup, BackupError};
use crate::workers::{Job, Worker};

/// Checks the bytes of a backup.
#[derive(Serialize, Deserialize)]
pub struct CheckBackup(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for CheckBackup {
    type Output = Result<Backup, BackupError>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        Backup::parse(&self.0)
    }
}
