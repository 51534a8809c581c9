//! What is written in one cell.

use super::characters::{is_blank, is_padding, is_separator};
use crate::engine::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(Digit),
    /// A digit that is marked as the player's.
    Entered(Digit),
    /// A sign for an empty cell.
    Blank,
    /// Nothing at all: an empty cell, or a margin.
    Void,
    /// Candidates. Digits that cannot be any, such as `10` or `55`, are an empty set.
    Notes(DigitSet),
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
            if character == '+'
                && let Some(digit) = characters.next_if(char::is_ascii_digit)
            {
                marks.push(Self::entered(digit));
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
        if rest.is_empty() || first.is_ascii_digit() && is_zero_fraction(rest) {
            Self::of(first)
        } else if let ('u' | '+', &[digit @ b'0'..=b'9']) = (first, rest.as_bytes()) {
            Self::entered(digit.into())
        } else if ["null", "none", "nil", "nan", "na"]
            .iter()
            .any(|it| field.eq_ignore_ascii_case(it))
        {
            Self::Blank
        } else if let Some(character) = field.chars().find(|it| !it.is_ascii_digit()) {
            Self::Foreign(character)
        } else {
            let notes: DigitSet = field.chars().filter_map(Digit::from_char).collect();
            Self::Notes(if notes.len() == field.len() { notes } else { DigitSet::EMPTY })
        }
    }

    /// The mark of a cell in a saved game: the first of these that it has.
    pub fn saved(given: Option<Digit>, entered: Option<Digit>, notes: DigitSet) -> Self {
        given.map(Self::Given).or(entered.map(Self::Entered)).unwrap_or(Self::Notes(notes))
    }

    fn entered(character: char) -> Self {
        Digit::from_char(character).map_or(Self::Blank, Self::Entered)
    }

    /// The digit in the cell, whoever wrote it.
    pub const fn digit(self) -> Option<Digit> {
        if let Self::Given(digit) | Self::Entered(digit) = self { Some(digit) } else { None }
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
