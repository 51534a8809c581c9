//! The daily puzzles. Every release must give the same one for a date, since an old copy that is
//! offline shares the calendar with a new one. So they are data, which the generator made once:
//!
//! ```text
//! for level in easy medium hard insane; do
//!     nonet generate --level $level --count 366 --seed 20260101 | nonet grade | cut -f4 >$level.txt
//! done
//! ```

use crate::{
    engine::{Level, Puzzle, Symmetry},
    formats::Code,
};

/// The calendar starts on 1 January of this year, whose puzzles are the data as it stands.
pub const FIRST_YEAR: i32 = 2026;

/// The data has a line for 29 February, so that a date has the same line in every year.
const MONTH_LENGTHS: [u8; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/// The puzzle of a date, unless that is before the calendar starts. Later years disguise the first.
pub fn puzzle(level: Level, year: i32, month: u8, day: u8) -> Option<Puzzle> {
    let years_later = u32::try_from(year.checked_sub(FIRST_YEAR)?).ok()?;
    let code: Code = codes(level).lines().nth(line(month, day)?)?.parse().ok()?;
    let puzzle = Puzzle::new(code.givens()).ok()?;
    Some(if years_later == 0 { puzzle } else { Symmetry::numbered(years_later).puzzle(&puzzle) })
}

const fn codes(level: Level) -> &'static str {
    match level {
        Level::Easy => include_str!("easy.txt"),
        Level::Medium => include_str!("medium.txt"),
        Level::Hard => include_str!("hard.txt"),
        Level::Insane => include_str!("insane.txt"),
    }
}

fn line(month: u8, day: u8) -> Option<usize> {
    let (&length, earlier) = MONTH_LENGTHS.get(..month.into())?.split_last()?;
    let days_before: usize = earlier.iter().copied().map(usize::from).sum();
    (1..=length).contains(&day).then(|| days_before + usize::from(day) - 1)
}

#[cfg(test)]
mod tests;
