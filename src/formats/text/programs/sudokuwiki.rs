//! SudokuWiki's boards: a type, a size and the version `B`, then two base-36 digits for each cell.

use super::{check_size, leading_alphanumerics, variant_in_address};
use crate::{
    engine::{Digit, DigitSet},
    formats::{
        Cause, Variant,
        text::{
            cells::{Decoded, Draft, Mark},
            syntax::Address,
        },
    },
};

const BODY_LENGTH: usize = 2 * 81;

pub fn read(word: &str) -> Option<Decoded> {
    let value = word.split_once("bd=").map(|(_, value)| value);
    let board = leading_alphanumerics(value.unwrap_or(word));
    let &[kind, size, b'B' | b'b', ref body @ ..] = board.as_bytes() else { return None };
    // Outside a link, only its length tells a board from any other word.
    if !size.is_ascii_digit() || value.is_none() && body.len() < BODY_LENGTH {
        return None;
    }
    let variant = match kind.to_ascii_uppercase() {
        b'S' => match variant_in_address(&Address::new(word)) {
            Some(variant) => variant,
            None => return Some(check_size(usize::from(size - b'0')).and_then(|()| cells(body))),
        },
        b'X' => Variant::Diagonal,
        b'W' => Variant::Windoku,
        b'J' => Variant::Jigsaw,
        b'L' | b'M' => Variant::Killer,
        b'K' | b'D' => Variant::KenKen,
        b'T' => Variant::Str8ts,
        b'A'..=b'Z' if value.is_some() => Variant::Other,
        _ => return None,
    };
    Some(Err(Cause::Variant(variant)))
}

fn cells(body: &[u8]) -> Decoded {
    let marks: Option<Vec<Mark>> = body.chunks(2).map(mark).collect();
    marks.filter(|_| body.len() == BODY_LENGTH).map(Draft::saved).ok_or(Cause::DamagedLink)
}

fn mark(pair: &[u8]) -> Option<Mark> {
    Some(match u16::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()? {
        0 => Mark::Blank,
        number @ 1..=9 => Mark::Given(Digit::new(number as u8)?),
        number @ 10..=18 => Mark::Entered(Digit::new(number as u8 - 9)?),
        number @ 19..=529 => Mark::Notes(DigitSet::from_bits(number - 18)),
        _ => return None,
    })
}
