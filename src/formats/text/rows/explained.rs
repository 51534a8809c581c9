//! Nonet's own pencil marks: nine rows, and a legend that says what is in each cell.

use super::row::Row;
use crate::{
    engine::{Cell, Digit, DigitSet},
    formats::{
        Cause,
        legend::Role,
        text::cells::{Decoded, Draft, Mark},
    },
};

/// The position in `rows`, unless one of them is not nine words of digits.
pub fn read(rows: &[&Row; 9], roles: &[Role]) -> Option<Decoded> {
    let rows: Vec<[DigitSet; 9]> =
        rows.iter().map(|row| cells(&row.text)).collect::<Option<_>>()?;
    if roles.len() != 81 {
        return Some(Err(Cause::CellCount(roles.len())));
    }
    let mark = |(cell, digits): (Cell, DigitSet)| match (roles[cell.index()], digits.single()) {
        (Role::Given, Some(digit)) => Ok(Mark::Given(digit)),
        (Role::Entry, Some(digit)) => Ok(Mark::Entered(digit)),
        (Role::Given, None) if !digits.is_empty() => Err(Cause::PencilMarks(cell)),
        (Role::Unmarked, _) => Ok(Mark::Blank),
        _ => Ok(Mark::Notes(digits)),
    };
    let marks: Result<Vec<_>, _> = Cell::all().zip(rows.concat()).map(mark).collect();
    Some(marks.map(Draft::saved))
}

/// The digits in each cell of a row. A `0` stands for none.
fn cells(text: &str) -> Option<[DigitSet; 9]> {
    let words = text.split(|it: char| !it.is_ascii_digit()).filter(|word| !word.is_empty());
    let digits = |word: &str| word.chars().filter_map(Digit::from_char).collect();
    words.map(digits).collect::<Vec<_>>().try_into().ok()
}
