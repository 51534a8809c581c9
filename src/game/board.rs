use std::{array, ops};

use serde::{Deserialize, Serialize, Serializer};

use crate::{
    grid::{Cell, CellSet, Digit, DigitSet, Grid},
    logic::hint::Sheet,
};

/// A colour that the player gives a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Striped.
    Green = 1,
    /// Dotted.
    Purple,
    /// Ruled.
    Orange,
    /// Chequered.
    Teal,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 4] = [Self::Green, Self::Purple, Self::Orange, Self::Teal];
}

/// All that is written in one cell. It is stored as one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Square {
    /// The given or the entry.
    pub digit: Option<Digit>,
    /// The player's notes, of which a filled cell has none.
    pub notes: DigitSet,
    /// The candidates that hints have eliminated, whatever the notes say.
    pub ruled_out: DigitSet,
    /// The player's colour.
    pub colour: Option<Colour>,
}

const NOTES_SHIFT: u32 = 4;
const RULED_OUT_SHIFT: u32 = 13;
const COLOUR_SHIFT: u32 = 22;

impl From<Square> for u32 {
    fn from(square: Square) -> Self {
        Self::from(square.digit.map_or(0, Digit::get))
            | Self::from(square.notes.bits()) << NOTES_SHIFT
            | Self::from(square.ruled_out.bits()) << RULED_OUT_SHIFT
            | square.colour.map_or(0, |colour| colour as Self) << COLOUR_SHIFT
    }
}

impl TryFrom<u32> for Square {
    type Error = &'static str;

    fn try_from(bits: u32) -> Result<Self, Self::Error> {
        let square = Self {
            digit: Digit::new(bits as u8 % (1 << NOTES_SHIFT)),
            notes: DigitSet::from_bits((bits >> NOTES_SHIFT) as u16),
            ruled_out: DigitSet::from_bits((bits >> RULED_OUT_SHIFT) as u16),
            colour: Colour::ALL.into_iter().find(|&colour| colour as u32 == bits >> COLOUR_SHIFT),
        };
        if u32::from(square) == bits { Ok(square) } else { Err("no cell has this value") }
    }
}

/// The 81 [`Square`]s: all that undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Square>")]
pub struct Board([Square; 81]);

impl Board {
    /// The board with these digits and nothing else.
    pub fn new(digits: &Grid) -> Self {
        Self(array::from_fn(|index| Square {
            digit: digits[Cell::from_index(index)],
            ..Square::default()
        }))
    }

    /// The givens and the entries.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    /// What a hint is chosen from.
    pub fn sheet(&self) -> Sheet {
        Sheet {
            digits: self.digits(),
            notes: self.0.map(|square| square.notes),
            ruled_out: self.0.map(|square| square.ruled_out),
        }
    }

    /// The cells whose square passes `test`.
    pub fn cells_where(&self, test: impl Fn(Square) -> bool) -> CellSet {
        Cell::all().filter(|&cell| test(self[cell])).collect()
    }

    /// Writes a digit over the cell's notes and, if `tidy`, takes it from the notes of its peers.
    pub(super) fn write(&mut self, cell: Cell, digit: Digit, tidy: bool) {
        self[cell].digit = Some(digit);
        self[cell].notes = DigitSet::EMPTY;
        if tidy {
            cell.peers().iter().for_each(|peer| self[peer].notes.remove(digit));
        }
    }
}

impl ops::Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl TryFrom<Vec<Square>> for Board {
    type Error = &'static str;

    fn try_from(squares: Vec<Square>) -> Result<Self, Self::Error> {
        squares.try_into().map(Self).map_err(|_| "a board has 81 cells")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_stored_as_one_number() {
        let square = Square {
            digit: Digit::new(9),
            notes: DigitSet::from_bits(0b1_0000_0001),
            ruled_out: DigitSet::from_bits(0b10),
            colour: Some(Colour::Teal),
        };
        let bits = 9 + (257 << 4) + (2 << 13) + (4 << 22);
        assert_eq!(u32::from(square), bits);
        assert_eq!(Square::try_from(bits), Ok(square));
    }

    #[test]
    fn a_number_with_no_such_digit_or_colour_is_refused() {
        for bits in [10, 5 << 22, u32::MAX] {
            assert!(Square::try_from(bits).is_err(), "{bits}");
        }
    }
}
