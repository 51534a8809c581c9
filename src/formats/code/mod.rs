//! The puzzle code: a version, the packed givens and a checksum, in Crockford's base 32.

mod packing;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use crc::{CRC_30_CDMA, Crc, NoTable};
use serde::{Deserialize, Serialize};

use crate::engine::{Grid, Puzzle};

/// A code is a number with these digits, and its checksum is of the digits. It never becomes bytes,
/// which is what a base 32 codec would make of it.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The symbol `N`. Later versions take the symbols after it and keep the checksum.
const VERSION: u8 = 21;

const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_30_CDMA);
const CHECKSUM_LENGTH: usize = 6;
const GROUP_LENGTH: usize = 5;

/// A short name for a puzzle that opens the same puzzle in every release.
///
/// A puzzle has one code. Parsing ignores case, spaces and punctuation, and
/// takes `O` for 0 and `I` or `L` for 1. A checksum catches the other slips.
///
/// ```
/// use nonet::{Code, Puzzle};
///
/// let puzzle: Puzzle =
///     "5....1.6.....4.9.7..7.39......2...96.....4....3..97..5.........2..6.3.5.....5..41".parse()?;
/// let text = Code::of(&puzzle).to_string();
///
/// let code: Code = text.to_lowercase().parse()?;
/// assert_eq!(Puzzle::new(code.givens())?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(Grid);

/// Why a text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// A character is wrong, missing or extra.
    #[error("the puzzle code is damaged: a character is wrong, missing or extra")]
    Damaged,
    /// The code is sound, but of a version that this release does not know.
    #[error("the puzzle code is from a newer version of Nonet")]
    Newer,
}

impl Code {
    /// The code of `puzzle`.
    pub const fn of(puzzle: &Puzzle) -> Self {
        Self(*puzzle.givens())
    }

    /// The givens that the code holds. Anyone can forge a code, so they are a
    /// puzzle only once [`Puzzle::new`] has checked them.
    pub const fn givens(&self) -> Grid {
        self.0
    }

    fn symbols(&self) -> Vec<u8> {
        let mut symbols = vec![VERSION];
        symbols.extend(packing::pack(&self.0));
        symbols.extend(checksum(&symbols));
        symbols
    }
}

/// The CRC follows the data, highest bits first. A wrong or swapped character is
/// then a burst of under 30 bits, which such a CRC never misses.
fn checksum(symbols: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    let crc = CRC.checksum(symbols);
    std::array::from_fn(|place| (crc >> (5 * (CHECKSUM_LENGTH - 1 - place)) & 31) as u8)
}

fn symbol(character: u8) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    ALPHABET.iter().position(|&known| known == character).map(|value| value as u8)
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let characters = text.bytes().filter(u8::is_ascii_alphanumeric).take(packing::LONGEST + 1);
        let symbols: Vec<u8> =
            characters.map(symbol).collect::<Option<_>>().ok_or(CodeError::Damaged)?;
        match symbols.split_last_chunk() {
            Some((body @ [version, packed @ ..], check)) if checksum(body) == *check => {
                if *version > VERSION {
                    return Err(CodeError::Newer);
                }
                // Packing again refuses every spelling but the puzzle's own.
                let code = packing::unpack(packed).map(Self);
                code.filter(|code| code.symbols() == symbols).ok_or(CodeError::Damaged)
            }
            _ => Err(CodeError::Damaged),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.symbols();
        let mut text = String::with_capacity(2 * symbols.len());
        for (place, &symbol) in symbols.iter().enumerate() {
            // A last character would look stray in a group of its own.
            if place > 0 && place % GROUP_LENGTH == 0 && place + 1 < symbols.len() {
                text.push('-');
            }
            text.push(ALPHABET[usize::from(symbol)].into());
        }
        f.write_str(&text)
    }
}
