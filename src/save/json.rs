//! Records as JSON. `serde-json-core` reads them, as it is far smaller than `serde_json`'s reader.
//!
//! It reads structs, enums, lists, texts and numbers. It cannot read maps, nor what serde has to
//! buffer: `flatten`, and enums that are untagged or tagged in a field.

use serde::{Serialize, de::DeserializeOwned};

/// How deeply a record may nest: far more than any does.
const DEEPEST: usize = 40;

pub(super) fn write(data: &impl Serialize) -> String {
    // `expect` would add the code that prints the error to the first download.
    serde_json::to_string(data).unwrap_or_else(|_| unreachable!("records are plain data"))
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    if !is_shallow(text) {
        return None;
    }
    let mut unescaped = vec![0; text.len()];
    serde_json_core::from_str_escaped(text, &mut unescaped).ok().map(|(value, _length)| value)
}

/// The reader skips unknown fields by recursion, and has no limit of its own.
///
/// It also skips any word up to the next `,`, `]` or `}`. So a quote or a bracket that follows a
/// word fails too: the reader would find the texts in other places than this does.
pub(super) fn is_shallow(text: &str) -> bool {
    let (mut depth, mut last, mut bytes) = (0_usize, b',', text.bytes());
    while let Some(byte) = bytes.find(|byte| !byte.is_ascii_whitespace()) {
        match byte {
            b'"' | b'[' | b'{' if !matches!(last, b'[' | b'{' | b',' | b':') => return false,
            b':' if last != b'"' => return false,
            b'"' => skip_text(&mut bytes),
            b'[' | b'{' if depth == DEEPEST => return false,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = byte;
    }
    true
}

/// Passes the closing quote.
fn skip_text(bytes: &mut impl Iterator<Item = u8>) {
    while bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(b'\\') {
        bytes.next();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Settings;

    fn after_unknown_field(value: &str) -> Option<bool> {
        read(&format!(r#"{{"later" : {value}, "sound":false}}"#)).map(|it: Settings| it.sound)
    }

    #[test]
    fn an_unknown_field_is_passed_over() {
        let brackets_in_a_text = format!(r#""\"{}""#, "[".repeat(100));
        let deepest = "[".repeat(DEEPEST - 1) + &"]".repeat(DEEPEST - 1);
        for value in ["-1.5e3", "null", r#"{"a":[[],{"b":"}"}]}"#, &brackets_in_a_text, &deepest] {
            assert_eq!(after_unknown_field(value), Some(false), "{value}");
        }
    }

    #[test]
    fn nesting_that_would_fill_the_stack_is_refused() {
        for opening in ["[", r#"["]","#, r#"["\"]","#, r#"{"}":"#] {
            for disguise in ["", r#"0","b":"#, r#"0:","b":"#, r#":","b":"#, r#"0[","b":"#] {
                let value = disguise.to_owned() + &opening.repeat(200_000);
                assert_eq!(after_unknown_field(&value), None, "{disguise}{opening}");
            }
        }
    }

    #[test]
    fn a_text_is_read_as_it_was_written() {
        let text = "\"Ёж\"\\\n\u{1}";
        assert_eq!(read::<String>(&write(&text)).as_deref(), Some(text));
    }
}
