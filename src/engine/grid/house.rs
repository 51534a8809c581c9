use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

/// The three kinds of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A 3×3 box, numbered in reading order.
    Box,
    /// A row, numbered from the top.
    Row,
    /// A column, numbered from the left.
    Column,
}

/// A box, row or column: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = Cell::from_index(index / 3);
        let house = cell.houses()[index % 3].index();
        cells[house] = cells[house].with(cell);
        index += 1;
    }
    cells
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::FIRST; 9]; 27];
    let mut house = 0;
    while house < 27 {
        let mut rest = CELLS[house];
        while let Some(cell) = rest.first() {
            members[house][9 - rest.len()] = cell;
            rest.remove(cell);
        }
        house += 1;
    }
    members
};

impl House {
    /// Whether this is a box, a row or a column.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Box,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// The number that a person gives it among its kind, from 1 to 9.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// All houses: boxes, then rows, then columns.
    #[doc(hidden)]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// The nine houses of one kind.
    #[doc(hidden)]
    pub fn all_of(kind: HouseKind) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..9).map(move |index| Self::of(kind, index))
    }

    /// The nine cells of the house.
    #[doc(hidden)]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The nine cells of the house, in reading order.
    #[doc(hidden)]
    pub const fn members(self) -> &'static [Cell; 9] {
        &MEMBERS[self.index()]
    }

    /// Whether all of `cells` are in the house.
    pub(crate) const fn contains_all(self, cells: CellSet) -> bool {
        cells.is_subset(self.cells())
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// The house's place in a table of 27.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn of(kind: HouseKind, index: usize) -> Self {
        debug_assert!(index < 9);
        Self(kind as u8 * 9 + index as u8)
    }
}

impl TryFrom<u8> for House {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 27 { Ok(Self(index)) } else { Err("a house is from 0 to 26") }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind() {
            HouseKind::Box => "box",
            HouseKind::Row => "row",
            HouseKind::Column => "column",
        };
        write!(f, "{kind} {}", self.number())
    }
}

/// Each cell's box, row and column. A lookup spares the solvers a division at every step.
static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[Cell::FIRST.row(); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        houses[index] = [cell.block(), cell.row(), cell.column()];
        index += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let lines = cell.row().cells().union(cell.column().cells());
        peers[index] = lines.union(cell.block().cells()).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell's row.
    pub const fn row(self) -> House {
        House::of(HouseKind::Row, self.index() / 9)
    }

    /// The cell's column.
    pub const fn column(self) -> House {
        House::of(HouseKind::Column, self.index() % 9)
    }

    /// The cell's 3×3 box (`box` is a keyword).
    pub const fn block(self) -> House {
        House::of(HouseKind::Box, self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// The cell's box, row and column: the order in which a person looks.
    #[doc(hidden)]
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// The cell's house of this kind.
    #[doc(hidden)]
    pub const fn house(self, kind: HouseKind) -> House {
        self.houses()[kind as usize]
    }

    /// The twenty other cells that share a house with this one.
    #[doc(hidden)]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether the two cells differ and share a house.
    #[doc(hidden)]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_sees_twenty_others_and_they_see_it() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.sees(cell)));
            assert!(cell.houses().iter().all(|house| house.cells().contains(cell)));
        }
    }
}
