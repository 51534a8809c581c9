//! The form of every record: `{"version": 1, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::game::{DailyProgress, Statistics};

/// The version of the save format. Any change that an older release would misread raises it.
pub const VERSION: u32 = 1;

/// How deeply a record may nest: far more than any does.
const DEEPEST: usize = 40;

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
    open(text, parse)
}

/// Reads a record of a kind that this release does not know.
pub(super) fn decode_unknown(text: &str) -> Result<Value, Unreadable> {
    open(text, |text| serde_json::from_str(text).ok())
}

fn open<T>(text: &str, read: fn(&str) -> Option<Envelope<T>>) -> Result<T, Unreadable> {
    if !is_shallow(text) {
        return Err(Unreadable::Damaged);
    }
    if let Some(Envelope { version: VERSION, data }) = read(text) {
        return Ok(data);
    }
    match parse(text) {
        Some(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// This reader has no error texts or fractions, so it is far smaller than `serde_json`'s.
fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json_core::from_str(text).ok().map(|(value, _length)| value)
}

/// The reader skips unknown fields by recursion, and has no limit of its own.
fn is_shallow(text: &str) -> bool {
    let (mut depth, mut is_quoted, mut bytes) = (0_usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == DEEPEST => return false,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Settings;

    fn with_unknown_field(value: &str) -> Result<Settings, Unreadable> {
        decode(&format!(r#"{{"version":1,"data":{{"later":{value},"sound":false}}}}"#))
    }

    #[test]
    fn an_unknown_field_is_passed_over() {
        let brackets_in_a_text = format!(r#""\"{}""#, "[".repeat(100));
        for value in ["-1.5e3", "null", r#"{"a":[[],{"b":"}"}]}"#, &brackets_in_a_text] {
            assert_eq!(with_unknown_field(value).map(|it| it.sound), Ok(false), "{value}");
        }
    }

    #[test]
    fn nesting_that_would_fill_the_stack_is_damage() {
        for opening in ["[", r#"["]","#, r#"["\"]","#, r#"{"}":"#] {
            let value = opening.repeat(1_000_000);
            assert_eq!(with_unknown_field(&value), Err(Unreadable::Damaged), "{opening}");
        }
    }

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
