//! The game IDs of Solo, from Simon Tatham's collection: parameters, a colon and the cells.

use std::iter;

use super::check_size;
use crate::formats::{
    Cause, Variant,
    text::cells::{Decoded, Draft, Mark, characters::is_cell},
};

/// The cells of the smallest board take no fewer characters.
const SHORTEST: usize = 7;
/// The side of Solo's largest board.
const LARGEST: usize = 31;

pub fn read(word: &str) -> Option<Decoded> {
    word.match_indices(':').find_map(|(at, _)| {
        let parameters = word[..at].rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        id(check(parameters)?, &word[at + 1..])
    })
}

fn id(checked: Result<(), Cause>, cells: &str) -> Option<Decoded> {
    let is_symbol = |it: char| matches!(it, '0'..='9' | 'a'..='z' | '_');
    let length = cells.find(|it| !is_symbol(it)).unwrap_or(cells.len());
    // A killer puzzle has few givens or none, and its cages come after a comma.
    let is_long = length >= SHORTEST || cells[length..].starts_with(',') && cells.len() >= SHORTEST;
    // `3x3:` may also be only a label, before cells of the usual kind.
    let is_usual = cells[..length].chars().all(is_cell);
    (is_long && !is_usual).then(|| checked.and_then(|()| marks(&cells[..length])).map(Draft::saved))
}

/// Whether parameters such as `3x3`, `3x3kdu` or `9j` are classic, or nothing if they are not Solo's.
pub fn check(parameters: &str) -> Option<Result<(), Cause>> {
    let (width, rest) = leading_number(parameters)?;
    let (height, options) = match rest.strip_prefix('x') {
        Some(rest) => leading_number(rest)?,
        None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
    };
    let size = Some(width * height).filter(|&size| size <= LARGEST)?;
    let letters = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    Some(match letters.into_iter().find(|&(letter, _)| options.contains(letter)) {
        Some((_, variant)) => Err(Cause::Variant(variant)),
        None => check_size(size),
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.into(), rest))
}

/// A digit is a given, a letter is so many blanks, and `_` only keeps two givens apart.
pub fn marks(cells: &str) -> Result<Vec<Mark>, Cause> {
    let marks = cells.chars().filter(|&it| it != '_').flat_map(|symbol| match symbol {
        'a'..='z' => iter::repeat_n(Mark::Blank, symbol as usize - 'a' as usize + 1),
        _ => iter::repeat_n(Mark::of(symbol), 1),
    });
    match marks.clone().count() {
        81 => Ok(marks.collect()),
        count => Err(Cause::CellCount(count)),
    }
}
