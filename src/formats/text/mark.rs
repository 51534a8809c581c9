//! What is written in one cell, and in all 81.

use super::characters::{is_blank, is_padding, is_separator};
use crate::{
    engine::{Cell, Digit, Grid},
    formats::Cause,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(Digit),
    /// A sign for an empty cell, or a digit that is marked as the player's.
    Blank,
    /// Nothing at all: an empty cell, or a margin.
    Void,
    /// Several digits.
    Notes,
    /// Anything else, by its first odd character.
    Foreign(char),
}

impl Mark {
    pub fn of(character: char) -> Self {
        match Digit::from_char(character) {
            Some(digit) => Self::Given(digit),
            None if is_blank(character) => Self::Blank,
            None => Self::Foreign(character),
        }
    }

    /// The marks of a text that has one character to a cell. HoDoKu writes the player's 5 as `+5`.
    pub fn each_of(text: &str) -> Vec<Self> {
        let mut characters = text.chars().peekable();
        let mut marks = Vec::new();
        while let Some(character) = characters.next() {
            if character == '+' && characters.next_if(char::is_ascii_digit).is_some() {
                marks.push(Self::Blank);
            } else if !is_separator(character) {
                marks.push(Self::of(character));
            }
        }
        marks
    }

    /// The mark of a text that is one cell. SudoCue writes the player's 5 as `u5`.
    pub fn of_field(field: &str) -> Self {
        let field = field.trim_matches(is_padding);
        let mut characters = field.chars();
        let Some(first) = characters.next() else { return Self::Void };
        let rest = characters.as_str();
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if rest.is_empty() || first.is_ascii_digit() && is_zero_fraction(rest) {
            Self::of(first)
        } else if matches!(first, 'u' | '+') && rest.len() == 1 && is_digits(rest)
            || ["null", "none", "nil", "nan", "na"].iter().any(|it| field.eq_ignore_ascii_case(it))
        {
            Self::Blank
        } else {
            field.chars().find(|it| !it.is_ascii_digit()).map_or(Self::Notes, Self::Foreign)
        }
    }

    pub const fn is_given(self) -> bool {
        matches!(self, Self::Given(_))
    }

    pub const fn is_foreign(self) -> bool {
        matches!(self, Self::Foreign(_))
    }
}

/// Whether `marks` number nine rows or columns, from 1 or from 0.
pub fn are_numbering(marks: impl Iterator<Item = Mark> + Clone) -> bool {
    ["123456789", "012345678"].iter().any(|it| marks.clone().eq(it.chars().map(Mark::of)))
}

/// Whether these marks, one from each row, number the rows or letter them.
pub fn are_labels(marks: impl Iterator<Item = Mark> + Clone) -> bool {
    let is_letter = |mark| matches!(mark, Mark::Foreign(it) if it.is_alphabetic());
    marks.clone().all(is_letter) || are_numbering(marks)
}

/// Whether `text` is what a program prints after a whole number: `.0`, `,00` or `.0e+00`.
fn is_zero_fraction(text: &str) -> bool {
    let is_zeros = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte == b'0');
    let (fraction, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    (fraction.is_empty() || fraction.strip_prefix(['.', ',']).is_some_and(is_zeros))
        && is_zeros(exponent.trim_start_matches('+'))
}

/// The single digits among 81 marks, and the first reason not to take them as givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub grid: Grid,
    pub flaw: Option<Cause>,
}

impl Draft {
    pub fn new(marks: impl IntoIterator<Item = Mark>) -> Self {
        let mut draft = Self::from(Grid::EMPTY);
        for (cell, mark) in Cell::all().zip(marks) {
            match mark {
                Mark::Given(digit) => draft.grid[cell] = Some(digit),
                Mark::Blank | Mark::Void => {}
                Mark::Notes => draft.flaw = draft.flaw.or(Some(Cause::PencilMarks(cell))),
                Mark::Foreign(character) => {
                    draft.flaw = draft.flaw.or(Some(Cause::Character { character, cell }));
                }
            }
        }
        draft
    }

    /// The quick way through a collection: a line of 81 digits and dots, and nothing else.
    pub fn from_plain(line: &str) -> Option<Self> {
        let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
        let is_plain = bytes.iter().all(|&byte| byte == b'.' || byte.is_ascii_digit());
        let digit_at = |cell: Cell| Digit::new(bytes[cell.index()].wrapping_sub(b'0'));
        is_plain.then(|| Grid::from_fn(digit_at).into())
    }
}

impl From<Grid> for Draft {
    fn from(grid: Grid) -> Self {
        Self { grid, flaw: None }
    }
}
