//! The backup's file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::check::{body_key, checked, is_portable};
use crate::game::{
    Moment,
    save::{
        Row, Unreadable, key, old,
        record::{self, to_json},
        stored::StoredResult,
    },
};

/// The most bytes in a backup: about 100,000 games, and as much as a worker can hold.
pub const BACKUP_LIMIT: usize = 512 * 1024 * 1024;

const FORMAT: &str = "nonet-backup";

/// The version of the file around the records. A new kind of record raises it.
const VERSION: u32 = 3;

/// What the settings are called in the file.
const SETTINGS: &str = "settings";

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The records of a file, all of them readable and of today's version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// When it was made.
    pub made_at: Moment,
    /// All but the large records.
    pub rows: Vec<Row>,
}

/// Why a file was not restored. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    /// The file is past [`BACKUP_LIMIT`].
    TooLarge,
    /// It is some other file.
    NotABackup,
    /// It is cut short, or one of its records cannot be read.
    Damaged,
    /// A later release made it.
    Newer,
    /// A later release has saved on this device, and its records must stay.
    NewerSave,
}

impl From<Unreadable> for BackupError {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

/// Writes a file a few records at a time, since a page cannot stop for all of them.
pub struct Export {
    /// The keys of the large records that belong to those written so far.
    bodies: BTreeSet<String>,
    /// What could not be read. It travels so that it is not lost, and is never restored.
    unreadable: BTreeMap<String, String>,
    is_empty: bool,
}

impl Export {
    /// A file made `now`, and its beginning.
    pub fn begin(now: Moment) -> (Self, String) {
        let made_at = to_json(&now);
        let text = format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"made_at":{made_at},"records":{{"#
        );
        (Self { bodies: BTreeSet::new(), unreadable: BTreeMap::new(), is_empty: true }, text)
    }

    /// The text of these records, one on each line. A large one must come after its owner, and is
    /// written once.
    pub fn add(&mut self, rows: &[Row]) -> String {
        let mut lines = String::new();
        for row @ (key, text) in rows {
            let is_wanted = match key::is_body(key) {
                true => self.bodies.remove(key),
                false => is_portable(row) || key.starts_with(key::DAMAGED),
            };
            match is_wanted.then(|| checked(key, text)) {
                None => {}
                Some(Err(_)) => _ = self.unreadable.insert(key.clone(), text.clone()),
                Some(Ok(text)) => {
                    let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
                    let name = if key == key::CARRIED_SETTINGS { SETTINGS } else { key };
                    lines += &format!("{comma}\n{}:{text}", to_json(&name));
                    self.bodies.extend(body_key(row));
                }
            }
        }
        lines
    }

    /// The end of the file.
    pub fn end(self) -> String {
        format!("\n}},\"unreadable\":{}}}\n", to_json(&self.unreadable))
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct File<'a> {
    made_at: Moment,
    #[serde(borrow)]
    records: BTreeMap<String, &'a RawValue>,
    /// The finished games of version 2.
    #[serde(borrow, default)]
    archive: Vec<&'a RawValue>,
}

impl Backup {
    /// Reads and checks a whole file, and hands each large record to `keep`.
    ///
    /// # Errors
    ///
    /// When any part of it cannot be used.
    pub fn parse(bytes: &[u8], mut keep: impl FnMut(Row)) -> Result<Self, BackupError> {
        if bytes.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let version = version(bytes)?;
        let file: File = serde_json::from_slice(bytes).map_err(|_| BackupError::Damaged)?;
        let (mut rows, mut bodies) = (Vec::new(), BTreeSet::new());
        let mut take = |row: Row| match key::is_body(&row.0) {
            true => {
                bodies.insert(row.0.clone());
                keep(row);
            }
            false => rows.push(row),
        };
        if version < VERSION {
            let records = file.records.into_iter().map(|(name, text)| (name, text.get())).collect();
            let archive = Vec::from_iter(file.archive.iter().map(|game| game.get()));
            let mut store = old::upgrade(&records, &archive);
            store.take_unreadable().into_iter().try_for_each(Err)?;
            store.table.rows("").into_iter().for_each(take);
        } else {
            for (name, text) in file.records {
                let key = if name == SETTINGS { key::CARRIED_SETTINGS.to_owned() } else { name };
                let text = checked(&key, text.get())?;
                take((key, text));
            }
        }
        let whole = |row: Row| match body_key(&row) {
            Some(key) if !bodies.contains(&key) => without_moves(row),
            _ => Some(row),
        };
        Ok(Self { made_at: file.made_at, rows: rows.into_iter().filter_map(whole).collect() })
    }
}

/// What is left of a record whose large one could not be read for the export.
fn without_moves((key, text): Row) -> Option<Row> {
    let result = StoredResult { has_moves: false, ..record::decode(&text).ok()? };
    Some((key, record::encode(&result)))
}

fn version(bytes: &[u8]) -> Result<u32, BackupError> {
    let names_the_format = || bytes.windows(FORMAT.len()).any(|word| word == FORMAT.as_bytes());
    match serde_json::from_slice(bytes) {
        Ok(Header { format, .. }) if format != FORMAT => Err(BackupError::NotABackup),
        Ok(Header { version: version @ 1..=VERSION, .. }) => Ok(version),
        Ok(Header { version, .. }) if version > VERSION => Err(BackupError::Newer),
        _ if names_the_format() => Err(BackupError::Damaged),
        _ => Err(BackupError::NotABackup),
    }
}
