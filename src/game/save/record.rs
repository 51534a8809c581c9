//! The form of every record: `{"version": 3, "data": …}`.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Any change that this release would misread, or drop in rewriting, raises a record's version.
pub const VERSION: u32 = 3;

/// Why a stored record cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    /// It is not what any release wrote.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Every release can read all but its `data`.
#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    /// What a game's puzzle has beyond the classic rules, as in a puzzle line. This release knows
    /// no other kind of Sudoku, and leaves such a record alone.
    #[serde(default)]
    rules: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// The version and the data of a record, which must be of no version after `latest`.
pub fn open(text: &str, latest: u32) -> Result<(u32, &str), Unreadable> {
    match from_json(text)? {
        Envelope { version, rules, .. } if version > latest || !rules.is_empty() => {
            Err(Unreadable::Newer)
        }
        Envelope { version: version @ 1.., data: Some(data), .. } => Ok((version, data.get())),
        Envelope { .. } => Err(Unreadable::Damaged),
    }
}

/// The record whose data is these parts of JSON.
pub fn wrap(version: u32, data: &[&str]) -> String {
    [&[r#"{"version":"#, &version.to_string(), r#","data":"#], data, &["}"]].concat().concat()
}

pub fn encode(data: &impl Serialize) -> String {
    wrap(VERSION, &[&to_json(data)])
}

pub fn decode<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    from_json(open(text, VERSION)?.1)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records are plain data")
}

pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_or_another_kind_of_sudoku_is_told_from_damage() {
        assert_eq!(decode(&encode(&7)), Ok(7));
        for text in [r#"{"version":4}"#, r#"{"data":[0.5],"version":3,"rules":"/x"}"#] {
            assert_eq!(decode::<u32>(text), Err(Unreadable::Newer), "{text}");
        }
        for text in [r#"{"version":0,"data":1}"#, r#"{"version":3,"data":1}{"#, "{}", ""] {
            assert_eq!(decode::<u32>(text), Err(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn nesting_that_would_fill_the_stack_is_refused() {
        let text = wrap(VERSION, &[&"[".repeat(200_000), &"]".repeat(200_000)]);
        assert_eq!(decode::<u32>(&text), Err(Unreadable::Damaged));
    }
}
