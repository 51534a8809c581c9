//! Singles: the only steps that place a digit.

use crate::{
    grid::{Candidate, DigitSet, House, HouseKind},
    logic::{Candidates, Pattern, Step, Technique},
};

/// A house needs every digit, so a digit with one place left goes there. Boxes come first.
pub fn hidden(position: &Candidates) -> impl Iterator<Item = Step> {
    House::all().flat_map(|house| hidden_in(position, house))
}

/// The hidden singles that are easiest to see.
pub fn hidden_in_boxes(position: &Candidates) -> impl Iterator<Item = Step> {
    House::all_of(HouseKind::Box).flat_map(|house| hidden_in(position, house))
}

#[inline]
fn hidden_in(position: &Candidates, house: House) -> impl Iterator<Item = Step> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in house.members() {
        twice |= once & position.digits(cell);
        once |= position.digits(cell);
    }
    (once - twice).iter().filter_map(move |digit| {
        let cell = (position.cells(digit) & house.cells()).first()?;
        let pattern = Pattern::HiddenSingle { house, cell, digit };
        Some(Step::placing(Technique::HiddenSingle, pattern, Candidate { cell, digit }))
    })
}

/// A cell needs a digit, so it takes its last candidate.
pub fn naked(position: &Candidates) -> impl Iterator<Item = Step> {
    position.cells_with_count(1).iter().filter_map(|cell| {
        let digit = position.digits(cell).first()?;
        let pattern = Pattern::NakedSingle { cell, digit };
        Some(Step::placing(Technique::NakedSingle, pattern, Candidate { cell, digit }))
    })
}
