use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Level;

/// A way to make progress without a guess. Simpler techniques compare as less.
/// It displays in lower case with hyphens.
///
/// ```
/// use nonet::{Level, Technique};
///
/// assert_eq!(Technique::XyWing.to_string(), "xy-wing");
/// assert_eq!(Technique::XyWing.level(), Level::Hard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in a box lie on one line.
    Pointing,
    /// A digit's places on a line lie in one box.
    Claiming,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// Two digits have two places between them in a house.
    HiddenPair,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// Three digits have three places between them in a house.
    HiddenTriple,
    /// A digit's places on two lines lie on two crossing lines.
    XWing,
    /// A cell with `xy` sees one with `xz` and one with `yz`.
    XyWing,
    /// A cell with `xyz` sees one with `xz` and one with `yz`.
    XyzWing,
    /// A digit's places on three lines lie on three crossing lines.
    Swordfish,
    /// Four cells of a house have four candidates between them.
    NakedQuad,
    /// Four digits have four places between them in a house.
    HiddenQuad,
    /// Houses with two places for a digit split those places into two colours, one of them true.
    SimpleColouring,
    /// Cells with two candidates force each other, so that one end of the chain holds a digit.
    XyChain,
}

/// Every technique with its name and level, simplest first.
const TABLE: [(Technique, &str, Level); 16] = [
    (Technique::HiddenSingle, "hidden-single", Level::Easy),
    (Technique::NakedSingle, "naked-single", Level::Easy),
    (Technique::Pointing, "pointing", Level::Medium),
    (Technique::Claiming, "claiming", Level::Medium),
    (Technique::NakedPair, "naked-pair", Level::Medium),
    (Technique::HiddenPair, "hidden-pair", Level::Medium),
    (Technique::NakedTriple, "naked-triple", Level::Hard),
    (Technique::HiddenTriple, "hidden-triple", Level::Hard),
    (Technique::XWing, "x-wing", Level::Hard),
    (Technique::XyWing, "xy-wing", Level::Hard),
    (Technique::XyzWing, "xyz-wing", Level::Insane),
    (Technique::Swordfish, "swordfish", Level::Insane),
    (Technique::NakedQuad, "naked-quad", Level::Insane),
    (Technique::HiddenQuad, "hidden-quad", Level::Insane),
    (Technique::SimpleColouring, "simple-colouring", Level::Insane),
    (Technique::XyChain, "xy-chain", Level::Insane),
];

impl Technique {
    /// Every technique, simplest first.
    #[doc(hidden)]
    pub const ALL: [Self; TABLE.len()] = {
        let mut all = [Self::HiddenSingle; TABLE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TABLE[index].0;
            assert!(all[index] as usize == index, "the table follows the order of the enum");
            index += 1;
        }
        all
    };

    /// The technique's name in commands and files.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The technique with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }

    /// The easiest level whose puzzles may need it.
    pub const fn level(self) -> Level {
        TABLE[self as usize].2
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_name(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no technique has this name"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_technique_is_stored_as_its_name() {
        for technique in Technique::ALL {
            let json = serde_json::to_string(&technique).unwrap();
            assert_eq!(json, format!("\"{technique}\""));
            assert_eq!(serde_json::from_str::<Technique>(&json).unwrap(), technique);
        }
        assert!(serde_json::from_str::<Technique>("\"guess\"").is_err());
    }

    #[test]
    fn levels_rise_with_the_order() {
        assert!(Technique::ALL.map(Technique::level).is_sorted());
    }
}
