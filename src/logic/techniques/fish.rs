//! X-wings and swordfish.
//!
//! The other lines that lack the digit hold a fish the other way, which removes the same
//! candidates. So a fish is the simplest step only if it is the smaller of the two, or the one in
//! rows of two equals.

use super::{
    Quarry,
    matching::{Groups, places, rows, transposed},
};
use crate::{
    grid::{CellSet, Digit, DigitSet, House, HouseKind},
    logic::{Candidates, Pattern, Step},
};

/// `size` parallel lines each need the digit. If all their places for it lie on `size` crossing
/// lines, they supply each of those with it, and no other cell of a crossing line can have it.
pub fn fish(position: &Candidates, quarry: Quarry) -> impl Iterator<Item = Step> {
    let Quarry { technique, size, is_simplest } = quarry;
    let ways = [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]];
    ways.into_iter().flat_map(move |[along, across]| {
        let fewest_beside =
            if is_simplest { size + usize::from(along == HouseKind::Column) } else { 1 };
        let has_room =
            move |&digit: &Digit| lines_with(position.cells(digit)) >= size + fewest_beside;
        Digit::all().filter(has_room).flat_map(move |digit| {
            Groups::new(crossings(position.cells(digit), along), size).filter_map(move |group| {
                let (base, cover) = (lines(along, group.items), lines(across, group.options));
                let cells = position.cells(digit) & cells_of(base);
                let losers = (DigitSet::of(digit), cells_of(cover) - cells);
                Step::removing(technique, position, losers, || Pattern::Fish {
                    digit,
                    base: lines(along, group.items).collect(),
                    cover: lines(across, group.options).collect(),
                    cells,
                })
            })
        })
    })
}

/// How many rows have one of a digit's `places`. As many columns do.
fn lines_with(places: CellSet) -> usize {
    House::all_of(HouseKind::Row).filter(|row| row.cells().intersects(places)).count()
}

/// For each line of one kind, the crossing lines on which it has one of `cells`.
fn crossings(cells: CellSet, along: HouseKind) -> [u16; 9] {
    let by_row = rows(cells.bits());
    if along == HouseKind::Row { by_row } else { transposed(by_row) }
}

fn lines(kind: HouseKind, mask: u16) -> impl Iterator<Item = House> {
    places(mask).map(move |place| House::of(kind, place))
}

fn cells_of(lines: impl Iterator<Item = House>) -> CellSet {
    lines.map(House::cells).fold(CellSet::EMPTY, CellSet::union)
}
