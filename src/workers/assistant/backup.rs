//! The jobs that read a backup or an old save, and work out what it changes.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{
    game::save::{
        Change, OldSave,
        backup::{Backup, BackupError, Device, Plan, Restoring},
    },
    workers::{Job, Worker},
};

/// Checks the bytes of a backup.
#[derive(Serialize, Deserialize)]
pub struct CheckBackup(pub ByteBuf);

impl Job for CheckBackup {
    /// Its large records, each on a line after its key and a tab, and then the rest of it.
    type Output = (ByteBuf, Result<Backup, BackupError>);
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        let mut lines = String::with_capacity(self.0.len());
        let backup = Backup::parse(&self.0, |(key, text)| lines.extend([&key, "\t", &text, "\n"]));
        (ByteBuf::from(if backup.is_ok() { lines } else { String::new() }), backup)
    }
}

/// Works out what restoring a backup changes.
#[derive(Serialize, Deserialize)]
pub struct PlanRestoring {
    /// What the device has.
    pub device: Device,
    /// What the backup has.
    pub backup: Backup,
    /// What to do with the two.
    pub how: Restoring,
    /// The record that would undo the restoration before.
    pub last_undo: Option<String>,
}

impl Job for PlanRestoring {
    type Output = Result<Plan, BackupError>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        self.device.restore(&self.backup, self.how, self.last_undo.as_deref())
    }
}

/// Works out what undoing the last restoration changes, from the record that it left.
#[derive(Serialize, Deserialize)]
pub struct PlanUndo(pub Device, pub String);

impl Job for PlanUndo {
    type Output = Option<Plan>;
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        self.0.undo(&self.1)
    }
}

/// Works out what an old save adds to the device.
#[derive(Serialize, Deserialize)]
pub struct Migrate(pub OldSave, pub Device);

impl Job for Migrate {
    type Output = (Vec<Change>, bool);
    const WORKER: Worker = Worker::Assistant;

    fn run(self) -> Self::Output {
        self.0.migrate(&self.1)
    }
}
