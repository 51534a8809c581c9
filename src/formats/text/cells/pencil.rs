//! Candidates in 729 characters: nine places for each cell, with a digit or a blank in each.

use super::characters::is_blank;
use crate::engine::{Digit, DigitSet};

const LENGTH: usize = 9 * 81;

/// The candidates of each cell. Spaces may part the cells.
pub fn candidates(text: &str) -> Option<Vec<DigitSet>> {
    if text.len() < LENGTH {
        return None;
    }
    let places: Vec<char> = text.chars().filter(|it| !it.is_whitespace()).collect();
    let cell = |places: &[char]| {
        let written = places.iter().zip(Digit::all()).filter(|&(&place, _)| !is_blank(place));
        written.map(|(&place, digit)| (place == digit.to_char()).then_some(digit)).collect()
    };
    places.chunks(9).map(cell).collect::<Option<_>>().filter(|_| places.len() == LENGTH)
}
