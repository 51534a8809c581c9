//! The backup's file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::check::{Summary, compact};
use crate::game::{
    Moment,
    save::{
        archive::{self, ArchivedGame},
        record::{Unreadable, from_json, to_json},
        store::FINISHED,
    },
};

/// The most bytes in a backup: more than a full archive and full storage.
pub const BACKUP_LIMIT: usize = 64 * 1024 * 1024;

/// Twice what browsers let a site store. Records past this are refused unread, since reading one
/// takes several times its size in memory.
const STORAGE_LIMIT: usize = 10 * 1024 * 1024;

const FORMAT: &str = "nonet-backup";

/// The version of the file around the records. Each of those has a version of its own, and is
/// upgraded as it is read, like any other. A new kind of record raises it. Version 1 is one with no
/// `archive`.
const VERSION: u32 = 2;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The records of a file, all of them readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// When it was made.
    pub made_at: Moment,
    /// What it holds.
    pub summary: Summary,
    /// Its finished games, the oldest first.
    pub archive: Vec<ArchivedGame>,
    pub(super) records: Vec<(String, String)>,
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
    /// Storage is blocked, or too small.
    NoRoom,
    /// Merged, the unfinished side games would be past their limit.
    TooManyGames,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File<'a> {
    format: String,
    version: u32,
    made_at: (i64, i16),
    #[serde(borrow)]
    records: BTreeMap<String, &'a RawValue>,
    #[serde(borrow, default)]
    archive: Vec<&'a RawValue>,
    /// What the device could not read. It travels so that it is not lost, and is never restored.
    #[serde(skip_deserializing, skip_serializing_if = "BTreeMap::is_empty")]
    unreadable: BTreeMap<String, String>,
}

pub(super) fn write(
    now: Moment,
    records: &BTreeMap<String, String>,
    games: &[String],
    mut unreadable: BTreeMap<String, String>,
) -> String {
    let json = |text| from_json(text).expect("records have been checked");
    let records = records.iter().map(|(name, text)| (name.clone(), json(text))).collect();
    let mut archive = Vec::new();
    for (place, text) in games.iter().enumerate() {
        match from_json(text) {
            Some(game) => archive.push(game),
            None => _ = unreadable.insert(format!("archive:{place}"), text.clone()),
        }
    }
    to_json(&File {
        format: FORMAT.into(),
        version: VERSION,
        made_at: now.into(),
        records,
        archive,
        unreadable,
    })
}

impl Backup {
    /// Reads and checks a whole file, a record at a time.
    ///
    /// # Errors
    ///
    /// When any part of it cannot be used.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        check_header(bytes)?;
        let file: File = serde_json::from_slice(bytes).map_err(|_| BackupError::Damaged)?;

        let (mut records, mut size) = (Vec::new(), 0);
        for (name, record) in file.records {
            let text = compact(record.get()).ok_or(BackupError::Damaged)?;
            size += name.len() + text.len();
            if size > STORAGE_LIMIT {
                return Err(BackupError::NoRoom);
            }
            records.push((name, text));
        }
        let mut summary = Summary::default();
        for (name, text) in &records {
            summary.add(name, text, &[])?;
        }
        // A file of version 1 has only the last finished game, and only as a record.
        let last = records.iter().filter(|(name, _)| name == FINISHED).map(|(_, text)| &**text);
        let archive = read_archive(file.archive.iter().map(|game| game.get()).chain(last))?;
        Ok(Self { made_at: file.made_at.into(), summary, archive, records })
    }
}

impl From<Unreadable> for BackupError {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

/// Each game once, in the order of their keys.
fn read_archive<'a>(
    texts: impl Iterator<Item = &'a str>,
) -> Result<Vec<ArchivedGame>, BackupError> {
    let mut games = BTreeMap::new();
    for text in texts {
        if text.len() > STORAGE_LIMIT {
            return Err(BackupError::NoRoom);
        }
        let game = ArchivedGame::new(&archive::read_game(text)?).ok_or(BackupError::Damaged)?;
        games.insert(game.heading.key(), game);
    }
    Ok(games.into_values().collect())
}

fn check_header(bytes: &[u8]) -> Result<(), BackupError> {
    let names_the_format = || bytes.windows(FORMAT.len()).any(|word| word == FORMAT.as_bytes());
    match serde_json::from_slice(bytes) {
        Ok(Header { format, .. }) if format != FORMAT => Err(BackupError::NotABackup),
        Ok(Header { version: 1..=VERSION, .. }) => Ok(()),
        Ok(Header { version, .. }) if version > VERSION => Err(BackupError::Newer),
        _ if names_the_format() => Err(BackupError::Damaged),
        _ => Err(BackupError::NotABackup),
    }
}
