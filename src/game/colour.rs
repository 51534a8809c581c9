//! The player's colours, on cells and on single notes.

use serde::{Deserialize, Serialize};

use crate::engine::{Digit, DigitSet};

/// One of the player's colours. Its number is what saves, links and the page know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Colour {
    Green = 1,
    Purple,
    Orange,
    Teal,
    Pink,
    Grey,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 6] =
        [Self::Green, Self::Purple, Self::Orange, Self::Teal, Self::Pink, Self::Grey];

    /// How many of them there are without the expert tools.
    pub const BASIC: usize = 4;

    /// Whether it is one of those.
    pub const fn is_basic(self) -> bool {
        self as usize <= Self::BASIC
    }

    /// The colour with this number, from 1.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }
}

/// The colours of a cell. It displays as their numbers: `14`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colours(u8);

impl Colours {
    /// The set with bit 0 for the colour 1, unless a bit stands for no colour.
    pub fn from_bits(bits: u32) -> Option<Self> {
        (bits >> Colour::ALL.len() == 0).then_some(Self(bits as u8))
    }

    /// Those bits.
    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// Whether there is no colour.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `colour` is one of them.
    pub fn contains(self, colour: Colour) -> bool {
        self.0 & Self::from(Some(colour)).0 != 0
    }

    /// Adds `colour`, or takes it out.
    pub fn set(&mut self, colour: Colour, is_on: bool) {
        let Self(bit) = Some(colour).into();
        self.0 = if is_on { self.0 | bit } else { self.0 & !bit };
    }

    /// The colours, in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.contains(colour))
    }
}

impl From<Option<Colour>> for Colours {
    fn from(colour: Option<Colour>) -> Self {
        Self(colour.map_or(0, |colour| 1 << (colour as u8 - 1)))
    }
}

impl std::fmt::Display for Colours {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.iter().try_for_each(|colour| (colour as u8).fmt(f))
    }
}

/// The colour of each note of a cell: three bits for each digit, with the digit 1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoteColours(u32);

impl NoteColours {
    /// The colours in `bits`, unless some stand for no colour.
    pub fn from_bits(bits: u32) -> Option<Self> {
        Some(Self(bits).of(DigitSet::ALL)).filter(|known| known.0 == bits)
    }

    /// Those bits.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The colour of the note `digit`.
    pub fn get(self, digit: Digit) -> Option<Colour> {
        Colour::new((self.0 >> (3 * digit.index()) & 7) as u8)
    }

    /// Colours that note, or clears it.
    pub fn set(&mut self, digit: Digit, colour: Option<Colour>) {
        let shift = 3 * digit.index();
        self.0 = self.0 & !(7 << shift) | colour.map_or(0, |colour| colour as u32) << shift;
    }

    /// The colours of these notes alone.
    pub fn of(self, notes: DigitSet) -> Self {
        let mut kept = Self::default();
        for digit in notes {
            kept.set(digit, self.get(digit));
        }
        kept
    }
}
