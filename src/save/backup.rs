//! Every record in one file, to take to another device.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    PracticeProgress, Record, Settings, Storage, Store, Unreadable,
    games::{FINISHED, GENERATED, SIDE, name_of},
    json, record,
    shelf::ASIDE,
};
use crate::{
    game::{DailyProgress, Game, Moment, Statistics},
    logic::{Level, Technique},
};

/// The most bytes in a backup: several times what a browser lets a site store.
pub const BACKUP_LIMIT: usize = 20 * 1024 * 1024;

const FORMAT: &str = "nonet-backup";

/// The version of the file around the records, each of which has a version of its own.
const VERSION: u32 = 1;

/// The records of one device at one moment, all of them readable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    made_at: Moment,
    records: BTreeMap<String, String>,
    /// What the device could not read. It travels so that it is not lost, and is never restored.
    unreadable: BTreeMap<String, String>,
}

/// Why a file was not restored. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// What a preview shows of a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Unfinished games, generated or not.
    pub unfinished: usize,
    /// Wins at every level.
    pub wins: usize,
    /// Losses at every level.
    pub losses: usize,
    /// The longest streak of daily puzzles.
    pub daily_streak: usize,
    /// Exercises solved in every technique.
    pub exercises: usize,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    made_at: Moment,
    records: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    unreadable: BTreeMap<String, String>,
}

impl Backup {
    /// Reads and checks a whole file.
    ///
    /// # Errors
    ///
    /// When any part of it cannot be used.
    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{FEFF}');
        match serde_json::from_str(text) {
            Ok(Header { format, .. }) if format != FORMAT => return Err(BackupError::NotABackup),
            Ok(Header { version: VERSION, .. }) => {}
            Ok(Header { version, .. }) if version > VERSION => return Err(BackupError::Newer),
            _ if text.contains(FORMAT) => return Err(BackupError::Damaged),
            _ => return Err(BackupError::NotABackup),
        }
        let file: File = serde_json::from_str(text).map_err(|_| BackupError::Damaged)?;
        let mut records = BTreeMap::new();
        for (name, value) in file.records {
            let text = checked(&name, &value.to_string()).map_err(|why| match why {
                Unreadable::Damaged => BackupError::Damaged,
                Unreadable::Newer => BackupError::Newer,
            })?;
            records.insert(name, text);
        }
        Ok(Self { made_at: file.made_at, records, unreadable: file.unreadable })
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        let value = |text: &str| serde_json::from_str(text).expect("records have been checked");
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            made_at: self.made_at,
            records: self.records.iter().map(|(name, text)| (name.clone(), value(text))).collect(),
            unreadable: self.unreadable.clone(),
        };
        json::write(&file)
    }

    /// When it was made.
    pub const fn made_at(&self) -> Moment {
        self.made_at
    }

    /// What it holds.
    pub fn summary(&self) -> Summary {
        let levels = Level::ALL.map(|level| self.get::<Statistics>().level(level));
        let practice: PracticeProgress = self.get();
        let total =
            |counts: &[u32]| counts.iter().fold(0, |sum, &it| (it as usize).saturating_add(sum));
        Summary {
            unfinished: self.records.keys().filter(|name| is_unfinished(name)).count(),
            wins: total(&levels.map(|level| level.wins)),
            losses: total(&levels.map(|level| level.losses)),
            daily_streak: self.get::<DailyProgress>().best_streak(),
            exercises: total(&Technique::ALL.map(|technique| practice.solved(technique))),
        }
    }

    fn get<R: Record>(&self) -> R {
        self.records.get(R::NAME).and_then(|text| record::decode(text).ok()).unwrap_or_default()
    }
}

impl<S: Storage> Store<S> {
    /// Everything as it is `now`, including what storage has not yet taken.
    pub fn backup(&mut self, now: Moment) -> Backup {
        let (mut records, mut unreadable) = (BTreeMap::new(), BTreeMap::new());
        for name in self.shelf.names() {
            let Some(text) = self.shelf.text(&name) else { continue };
            match checked(&name, &text) {
                Ok(text) => records.insert(name, text),
                Err(_) => unreadable.insert(name, text),
            };
        }
        Backup { made_at: now, records, unreadable }
    }

    /// Replaces every record with those of `backup`. What was set aside as damaged stays.
    ///
    /// # Errors
    ///
    /// When not all of them can be stored, and then none is.
    pub fn restore(&mut self, backup: &Backup) -> Result<(), BackupError> {
        let mut changes: BTreeMap<String, Option<String>> = BTreeMap::new();
        for name in self.shelf.names() {
            match self.shelf.text(&name).map(|text| checked(&name, &text)) {
                Some(Ok(_)) => _ = changes.insert(name, None),
                Some(Err(Unreadable::Newer)) => return Err(BackupError::NewerSave),
                Some(Err(Unreadable::Damaged)) | None => {}
            }
        }
        changes
            .extend(backup.records.iter().map(|(name, text)| (name.clone(), Some(text.clone()))));
        self.shelf.put_all(changes.into_iter().collect()).then_some(()).ok_or(BackupError::NoRoom)
    }
}

fn is_unfinished(name: &str) -> bool {
    name == GENERATED || name.starts_with(SIDE)
}

/// The text as this release would store it, if it is what `name` should hold.
fn checked(name: &str, text: &str) -> Result<String, Unreadable> {
    fn rewritten<T: Serialize + DeserializeOwned>(
        text: &str,
        fits: impl FnOnce(&T) -> bool,
    ) -> Result<String, Unreadable> {
        let data = record::decode(text)?;
        fits(&data).then(|| record::encode(&data)).ok_or(Unreadable::Damaged)
    }
    match name {
        Settings::NAME => rewritten(text, |_: &Settings| true),
        Statistics::NAME => rewritten(text, |_: &Statistics| true),
        DailyProgress::NAME => rewritten(text, |_: &DailyProgress| true),
        PracticeProgress::NAME => rewritten(text, |_: &PracticeProgress| true),
        FINISHED => rewritten(text, |game: &Game| game.outcome().is_some()),
        _ if is_unfinished(name) => {
            rewritten(text, |game: &Game| game.outcome().is_none() && name_of(game) == name)
        }
        _ if name.starts_with(ASIDE) => Err(Unreadable::Damaged),
        // A later release may add a kind of record, which then travels as it is.
        _ => match record::decode_unknown(text)? {
            data if has_fraction(&data) => Err(Unreadable::Damaged),
            data => Ok(record::encode(&data)),
        },
    }
}

/// A fraction may not be read back as it was written.
fn has_fraction(data: &Value) -> bool {
    match data {
        Value::Array(items) => items.iter().any(has_fraction),
        Value::Object(fields) => fields.values().any(has_fraction),
        other => other.is_f64(),
    }
}
