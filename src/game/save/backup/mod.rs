//! Every record in one file, to take to another device.

mod check;
mod file;
mod merge;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use check::Summary;
pub use file::{BACKUP_LIMIT, Backup, BackupError};

use super::{
    record::{Piece, Unread, Unreadable},
    storage::Storage,
    store::Store,
};
use crate::game::Moment;

impl<S: Storage> Store<S> {
    /// The text of a backup made `now`, with the texts of the `archive`'s games. It includes what
    /// storage has not yet taken.
    pub fn export(&mut self, now: Moment, archive: &[String]) -> String {
        let (records, unreadable) = self.portable_records();
        file::write(now, &records, archive, unreadable)
    }

    /// The records by name as a backup has them, and then the texts that cannot be read.
    fn portable_records(&mut self) -> (BTreeMap<String, String>, BTreeMap<String, String>) {
        let (mut records, mut unreadable) = (BTreeMap::new(), BTreeMap::new());
        for name in self.cache.names() {
            let Some(content) = self.cache.content(&name) else { continue };
            if let Ok(text) = check::portable(&name, &content) {
                records.insert(name, text);
                continue;
            }
            for Piece { id, text } in content.pieces {
                unreadable.insert(Piece::name(&name, &id), String::from(&*text));
            }
            unreadable.insert(name, content.text);
        }
        (records, unreadable)
    }

    /// What the device holds, to show beside a backup's [`summary`](Backup::summary).
    pub fn summary(&mut self) -> Summary {
        let mut summary = Summary::default();
        for name in self.cache.names() {
            if let Some(content) = self.cache.content(&name) {
                // A record that cannot be read adds nothing.
                let _ = summary.add(&name, &content.text, &content.pieces);
            }
        }
        summary
    }

    /// Replaces every record with those of `backup`. What was set aside as damaged stays.
    ///
    /// # Errors
    ///
    /// When not all of them can be stored, and then none is.
    pub fn restore(&mut self, backup: &Backup) -> Result<(), BackupError> {
        self.replace_records(&backup.records)
    }

    fn replace_records(&mut self, records: &[(String, String)]) -> Result<(), BackupError> {
        let names = self.cache.names();
        let mut changes = Vec::new();
        for name in &names {
            let Some(content) = self.cache.content(name) else { continue };
            let is_replaced = records.iter().any(|(other, _)| other == name);
            match Summary::default().add(name, &content.text, &content.pieces) {
                Ok(()) if is_replaced => {}
                Ok(()) => changes.push((name.as_str(), None)),
                Err(Unreadable::Newer) => return Err(BackupError::NewerSave),
                // Reading it sets it aside.
                Err(why) if is_replaced => _ = self.cache.read::<()>(name, |_| Err(why)),
                Err(_) => {}
            }
        }
        changes.extend(records.iter().map(|(name, text)| (name.as_str(), Unread::parse(text))));
        self.cache.replace_all(changes).then_some(()).ok_or(BackupError::NoRoom)
    }
}
