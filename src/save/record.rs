//! The form of every record: `{"version": 1, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::game::{DailyProgress, Statistics};

/// The version of the save format. Any change that an older release would misread raises it.
pub const VERSION: u32 = 1;

/// Data of which the player has exactly one.
pub trait Record: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    /// What it is stored under.
    const NAME: &str;
}

impl Record for Statistics {
    const NAME: &str = "statistics";
}

impl Record for DailyProgress {
    const NAME: &str = "daily";
}

/// Why a stored record cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what any release wrote.
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub(super) fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).expect("records are plain data")
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    check_version(text)?;
    serde_json::from_str(text).map(|it: Envelope<T>| it.data).map_err(|_| Unreadable::Damaged)
}

fn check_version(text: &str) -> Result<(), Unreadable> {
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => Ok(()),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
