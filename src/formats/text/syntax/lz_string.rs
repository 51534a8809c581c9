//! Unpacking lz-string's base 64. The crates that do so cannot be told when to stop, and two
//! kilobytes of it can stand for half a megabyte.

use std::ops::Range;

use crate::formats::{Cause, text::limits::MOST_UNPACKED};

/// The codes for a new 8-bit unit, a new 16-bit unit and the end. The phrases follow them.
const RESERVED_CODES: usize = 3;

/// Unpacks up to the end mark, and ignores whatever follows it.
pub fn unpack(packed: impl Iterator<Item = u8>) -> Result<String, Cause> {
    let symbols = packed.map_while(symbol);
    let mut bits = symbols.flat_map(|symbol| (0..6).rev().map(move |place| symbol >> place & 1));
    let mut number = |width: u32| {
        let add = |number, place| Some(number | usize::from(bits.next()?) << place);
        (0..width).try_fold(0, add).ok_or(Cause::DamagedLink)
    };

    // A phrase is a stretch of the output, so it takes no memory of its own.
    let mut units: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        let highest_code = RESERVED_CODES + phrases.len();
        match number(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                units.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&units)),
            code => match (phrases.get(code - RESERVED_CODES), &last) {
                (Some(phrase), _) => units.extend_from_within(phrase.clone()),
                // The phrase that this very step defines.
                (None, Some(last)) if code == highest_code => {
                    units.extend_from_within(last.clone());
                    units.push(units[last.start]);
                }
                _ => return Err(Cause::DamagedLink),
            },
        }
        if units.len() > MOST_UNPACKED {
            return Err(Cause::UnpacksTooLarge);
        }
        phrases.extend(last.replace(start..units.len()).map(|last| last.start..last.end + 1));
    }
}

fn symbol(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        // A form's encoding turns a plus into a space.
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}
