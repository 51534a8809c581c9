//! The form of every record: `{"version": 1, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::json;
use crate::game::{DailyProgress, Statistics};

/// The version of the save format. Any change that an older release would misread raises it.
pub const VERSION: u32 = 1;

/// Data of which the player has exactly one. It must keep to the types that `json` reads.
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
    json::write(&Envelope { version: VERSION, data })
}

pub(super) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    open(text, json::read(text))
}

/// Reads a record of a kind that this release does not know.
pub(super) fn decode_unknown(text: &str) -> Result<Value, Unreadable> {
    open(text, json::is_shallow(text).then(|| serde_json::from_str(text).ok()).flatten())
}

fn open<T>(text: &str, envelope: Option<Envelope<T>>) -> Result<T, Unreadable> {
    if let Some(Envelope { version: VERSION, data }) = envelope {
        return Ok(data);
    }
    match json::read(text) {
        Some(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Settings;

    #[test]
    fn a_later_version_is_told_from_damage_whatever_its_data() {
        for text in [r#"{"version":2,"data":{}}"#, r#"{"data":[0.5,"\u00e9"],"version":7}"#] {
            assert_eq!(decode::<Settings>(text), Err(Unreadable::Newer), "{text}");
        }
        for text in [r#"{"version":0,"data":{}}"#, r#"{"version":1,"data":{}}{"#, "{}", ""] {
            assert_eq!(decode::<Settings>(text), Err(Unreadable::Damaged), "{text}");
        }
    }
}
