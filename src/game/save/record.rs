//! The form of every record, `{"version": 2, "saved_at": …, "data": …}`, and its upgrades.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// One version of a record's `data`. Once released, it never changes.
pub trait Format: Sized {
    /// Any change that an earlier release would misread, or drop in rewriting, raises it.
    const VERSION: u32;

    /// Reads the `data` of this version. For an earlier one, it has the version before it read
    /// the data and converts the result, so the upgrades form a chain.
    fn read(version: u32, data: &RawValue) -> Option<Self>;
}

/// Data of which the player has exactly one.
pub trait Record: Default + Clone + PartialEq {
    /// What it is stored under.
    const NAME: &str;

    /// What it is stored as.
    type Stored: Format + Serialize;

    /// The record in `stored`, unless that makes no sense.
    fn load(stored: &Self::Stored) -> Option<Self>;

    /// The record as it is stored.
    fn store(&self) -> Self::Stored;
}

/// Why a stored record cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what any release wrote.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// A record. Every release can read all but its `data`.
#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub version: u32,
    /// When the player last changed it. A backup leaves this out, and so may version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved_at: Option<i64>,
    /// The ids of its [`Piece`]s.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<String>,
    pub data: Option<T>,
}

/// A record whose data is still JSON.
pub(super) type Unread<'a> = Envelope<&'a RawValue>;

impl<'a> Unread<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        from_json(text)
    }
}

/// A part of a long record that no longer changes, stored apart so that it is written only once.
#[derive(Clone)]
pub(super) struct Piece {
    /// The [`fingerprint`] of its text.
    pub id: Arc<str>,
    pub text: Arc<str>,
}

impl Piece {
    /// Starts the name of every piece.
    pub const PREFIX: &str = "piece:";

    pub fn new(text: String) -> Self {
        Self { id: fingerprint(&text).into(), text: text.into() }
    }

    /// What a piece of the record `owner` is stored under.
    pub fn name(owner: &str, id: &str) -> String {
        [Self::PREFIX, owner, ":", id].concat()
    }
}

/// A record's text, with its pieces.
#[derive(Clone)]
pub(super) struct Content {
    pub text: String,
    pub pieces: Vec<Piece>,
}

impl Content {
    /// The record `owner` with this text, and those of its pieces that `find` has by their names.
    pub fn gather(owner: &str, text: String, find: &dyn Fn(&str) -> Option<String>) -> Self {
        let piece = |id: String| {
            Some(Piece { text: find(&Piece::name(owner, &id))?.into(), id: id.into() })
        };
        Self { pieces: piece_ids(Some(&text)).into_iter().filter_map(piece).collect(), text }
    }

    /// Whether it has every piece that its text lists.
    pub fn is_whole(&self) -> bool {
        self.pieces.len() == piece_ids(Some(&self.text)).len()
    }
}

/// The ids of the pieces that a record's text lists.
pub(super) fn piece_ids(text: Option<&str>) -> Vec<String> {
    text.and_then(Unread::parse).map(|record| record.pieces).unwrap_or_default()
}

/// When the record in `text` was last changed, if it says.
pub(super) fn saved_at(text: &str) -> Option<i64> {
    Unread::parse(text)?.saved_at
}

/// Sixteen characters that tell a text from any other, and are the same in every release.
fn fingerprint(text: &str) -> String {
    const CRC: crc::Crc<u64, crc::NoTable> = crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ);
    format!("{:016x}", CRC.checksum(text.as_bytes()))
}

/// A record with no time and no pieces.
pub(super) fn encode<F: Format + Serialize>(data: &F) -> String {
    to_json(&Envelope { version: F::VERSION, saved_at: None, pieces: Vec::new(), data: Some(data) })
}

/// The data of a record, upgraded to the latest version.
pub(super) fn decode<F: Format>(text: &str) -> Result<F, Unreadable> {
    let Unread { version, data, .. } = Unread::parse(text).ok_or(Unreadable::Damaged)?;
    if version > F::VERSION {
        return Err(Unreadable::Newer);
    }
    data.filter(|_| version > 0).and_then(|data| F::read(version, data)).ok_or(Unreadable::Damaged)
}

/// The [`Record`] in `text`.
pub(super) fn load<R: Record>(text: &str) -> Result<R, Unreadable> {
    R::load(&decode(text)?).ok_or(Unreadable::Damaged)
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records are plain data")
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_str(text).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Minutes(u32);
    #[derive(Serialize, Deserialize)]
    struct Seconds(u32);
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Millis(u32);

    impl Format for Minutes {
        const VERSION: u32 = 1;

        fn read(_: u32, data: &RawValue) -> Option<Self> {
            from_json(data.get())
        }
    }

    impl Format for Seconds {
        const VERSION: u32 = 2;

        fn read(version: u32, data: &RawValue) -> Option<Self> {
            match version {
                Self::VERSION => from_json(data.get()),
                _ => Minutes::read(version, data).map(|Minutes(minutes)| Self(minutes * 60)),
            }
        }
    }

    impl Format for Millis {
        const VERSION: u32 = 3;

        fn read(version: u32, data: &RawValue) -> Option<Self> {
            match version {
                Self::VERSION => from_json(data.get()),
                _ => Seconds::read(version, data).map(|Seconds(seconds)| Self(seconds * 1000)),
            }
        }
    }

    #[test]
    fn every_earlier_version_goes_up_the_whole_chain() {
        for text in [encode(&Minutes(2)), encode(&Seconds(120)), encode(&Millis(120_000))] {
            assert_eq!(decode(&text), Ok(Millis(120_000)), "{text}");
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage_whatever_its_data() {
        for text in [r#"{"version":4}"#, r#"{"data":[0.5,"\u00e9"],"version":7}"#] {
            assert_eq!(decode::<Millis>(text), Err(Unreadable::Newer), "{text}");
        }
        for text in [r#"{"version":0,"data":1}"#, r#"{"version":1,"data":1}{"#, "{}", ""] {
            assert_eq!(decode::<Millis>(text), Err(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn nesting_that_would_fill_the_stack_is_refused() {
        let text =
            format!(r#"{{"version":3,"data":{}{}}}"#, "[".repeat(200_000), "]".repeat(200_000));
        assert_eq!(decode::<Millis>(&text), Err(Unreadable::Damaged));
    }

    #[test]
    fn a_fingerprint_never_changes() {
        assert_eq!(fingerprint("123456789"), "995dc9bbdf1939fa");
    }
}
