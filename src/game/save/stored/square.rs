//! All that is written in one cell.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{
    engine::{Digit, DigitSet},
    game::{
        self, Colour, Colours, NoteColours,
        save::record::{Format, from_json},
    },
};

/// Version 2: [`Numbers`]. They are checked as they are read, so that a long game takes no more
/// memory here than in play.
#[derive(Clone, Copy)]
pub struct Square(pub game::Square);

/// The digit, the notes, the ruled-out candidates, the colours, the corner marks and the notes'
/// colours. They are written without their final zeros, so a later version can add to them.
#[derive(Default)]
pub struct Numbers([u32; 6]);

impl Format for Square {
    const VERSION: u32 = 2;

    fn read(version: u32, data: &RawValue) -> Option<Self> {
        let numbers = match version {
            Self::VERSION => Numbers::new(&from_json::<Vec<u32>>(data.get())?),
            _ => unpack(from_json(data.get())?),
        };
        numbers?.load().map(Self)
    }
}

/// Version 1 was one number, with one of four colours, and had no room for more.
fn unpack(bits: u32) -> Option<Numbers> {
    let field = |first: u32, width: u32| bits >> first & ((1 << width) - 1);
    let colour = match field(22, 10) {
        0 => None,
        number => Some(*Colour::ALL[..Colour::BASIC].get(number as usize - 1)?),
    };
    Numbers::new(&[field(0, 4), field(4, 9), field(13, 9), Colours::from(colour).bits()])
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Numbers::from(self.0).trimmed().serialize(serializer)
    }
}

impl From<game::Square> for Numbers {
    fn from(square: game::Square) -> Self {
        Self([
            square.digit.map_or(0, Digit::get).into(),
            square.notes.bits().into(),
            square.ruled_out.bits().into(),
            square.colours.bits(),
            square.corner.bits().into(),
            square.note_colours.bits(),
        ])
    }
}

impl Numbers {
    /// These numbers and then zeros, unless there are too many.
    pub fn new(first: &[u32]) -> Option<Self> {
        let mut numbers = Self::default();
        numbers.0.get_mut(..first.len())?.copy_from_slice(first);
        Some(numbers)
    }

    pub fn trimmed(&self) -> &[u32] {
        &self.0[..self.0.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1)]
    }

    /// The square in play, unless a number is out of range.
    pub fn load(self) -> Option<game::Square> {
        let Self([digit, notes, ruled_out, colours, corner, note_colours]) = self;
        let set =
            |bits| Some(DigitSet::from_bits(bits as u16)).filter(|it| bits == u32::from(it.bits()));
        Some(game::Square {
            digit: match digit {
                0 => None,
                number => Some(Digit::new(number.try_into().ok()?)?),
            },
            notes: set(notes)?,
            ruled_out: set(ruled_out)?,
            colours: Colours::from_bits(colours)?,
            corner: set(corner)?,
            note_colours: NoteColours::from_bits(note_colours)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::save::record::to_json;

    fn rewritten(version: u32, json: &str) -> Option<String> {
        Some(to_json(&Square::read(version, from_json(json)?)?))
    }

    #[test]
    fn a_square_is_a_list_without_its_final_zeros() {
        for json in ["[9,257,2,41,6,5]", "[0,257]", "[]"] {
            assert_eq!(rewritten(2, json).unwrap(), json);
        }
        let square = Numbers([0, 257, 0, 41, 6, 5]).load().unwrap();
        let texts =
            [square.notes.to_string(), square.colours.to_string(), square.corner.to_string()];
        assert_eq!(texts, ["19", "146", "23"]);
        assert_eq!(square.note_colours.get(Digit::new(1).unwrap()), Some(Colour::Pink));
    }

    #[test]
    fn the_bits_of_version_1_become_that_list() {
        let packed = 9 + (257 << 4) + (2 << 13) + (4 << 22);
        assert_eq!(rewritten(1, &packed.to_string()).unwrap(), "[9,257,2,8]");
    }

    #[test]
    fn a_number_out_of_range_is_refused() {
        let lists = ["[10]", "[257]", "[0,512]", "[0,0,65536]", "[0,0,0,64]", "[0,0,0,0,512]"];
        for json in lists.into_iter().chain(["[0,0,0,0,0,7]", "[0,0,0,0,0,0,1]"]) {
            assert_eq!(rewritten(2, json), None, "{json}");
        }
        for bits in [10, 5 << 22, u32::MAX] {
            assert_eq!(rewritten(1, &bits.to_string()), None, "{bits}");
        }
    }
}
