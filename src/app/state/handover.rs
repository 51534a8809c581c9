//! A backup that was brought to the Import page, on its way to the Backup page.

use std::cell::Cell;

use crate::platform::files::File;

thread_local! {
    static BACKUP: Cell<Option<File>> = const { Cell::new(None) };
}

/// Leaves `file` for the Backup page, which is about to open.
pub fn hand_over_backup(file: File) {
    BACKUP.set(Some(file));
}

/// The file that was left, which is given only once.
pub fn take_backup() -> Option<File> {
    BACKUP.take()
}
