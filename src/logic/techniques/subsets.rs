//! Pairs, triples and quads within a house.
//!
//! The open cells beside a naked subset are a hidden one that removes the same candidates, and the
//! other way round. So a subset is the simplest step only if it is the smaller of the two, or the
//! naked one of two equals.

use super::{
    Quarry,
    matching::{Groups, places, transposed},
};
use crate::{
    grid::{CellSet, DigitSet, House},
    logic::{Candidates, Pattern, Step},
};

/// `size` cells with `size` candidates between them need them all, which leaves none of those
/// digits for the rest of the house.
pub fn naked(position: &Candidates, quarry: Quarry) -> impl Iterator<Item = Step> {
    let Quarry { technique, size, is_simplest } = quarry;
    let fewest_beside = if is_simplest { size } else { 1 };
    houses_with_blanks(position, size + fewest_beside).flat_map(move |house| {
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
pub fn hidden(position: &Candidates, quarry: Quarry) -> impl Iterator<Item = Step> {
    let Quarry { technique, size, is_simplest } = quarry;
    let fewest_beside = if is_simplest { size + 1 } else { 1 };
    houses_with_blanks(position, size + fewest_beside).flat_map(move |house| {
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

fn houses_with_blanks(position: &Candidates, fewest: usize) -> impl Iterator<Item = House> {
    House::all().filter(move |&house| position.blanks(house) >= fewest)
}

fn digits_by_place(position: &Candidates, house: House) -> [u16; 9] {
    house.members().map(|cell| position.digits(cell).bits())
}

fn cells_at(house: House, mask: u16) -> CellSet {
    places(mask).map(|place| house.members()[place]).collect()
}
