//! Pairs, triples and quads within a house.

use super::matching::{Groups, places, transposed};
use crate::{
    grid::{CellSet, DigitSet, House},
    logic::{Candidates, Pattern, Step, Technique},
};

/// `size` cells with `size` candidates between them need them all, which leaves none of those
/// digits for the rest of the house.
pub fn naked(
    position: &Candidates,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Step> {
    roomy_houses(position, size).flat_map(move |house| {
        Groups::new(digits_by_place(position, house), size).filter_map(move |group| {
            let (cells, digits) =
                (cells_at(house, group.items), DigitSet::from_bits(group.options));
            Step::removing(technique, position, (digits, house.cells() - cells), || {
                Pattern::NakedSubset { house, cells, digits }
            })
        })
    })
}

/// `size` digits with `size` places between them fill them all, which leaves no room in those
/// cells for another digit.
pub fn hidden(
    position: &Candidates,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Step> {
    roomy_houses(position, size).flat_map(move |house| {
        Groups::new(transposed(digits_by_place(position, house)), size).filter_map(move |group| {
            let (digits, cells) =
                (DigitSet::from_bits(group.items), cells_at(house, group.options));
            Step::removing(technique, position, (!digits, cells), || Pattern::HiddenSubset {
                house,
                cells,
                digits,
            })
        })
    })
}

/// A subset removes nothing from a house that has no other open cell.
fn roomy_houses(position: &Candidates, size: usize) -> impl Iterator<Item = House> {
    House::all().filter(move |house| (position.open() & house.cells()).len() > size)
}

fn digits_by_place(position: &Candidates, house: House) -> [u16; 9] {
    house.members().map(|cell| position.digits(cell).bits())
}

fn cells_at(house: House, mask: u16) -> CellSet {
    places(mask).map(|place| house.members()[place]).collect()
}
