use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Level;

/// Declares each technique with its name and its level.
macro_rules! techniques {
    ($($(#[$doc:meta])* $technique:ident: $name:literal, $level:ident;)*) => {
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
            $($(#[$doc])* $technique,)*
        }

        impl Technique {
            /// Every technique, simplest first.
            #[doc(hidden)]
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$technique),*];

            /// The technique's name in commands and files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The easiest level whose puzzles may need it.
            pub const fn level(self) -> Level {
                match self {
                    $(Self::$technique => Level::$level,)*
                }
            }
        }
    };
}

// Simplest first: the grader tries them in this order.
techniques! {
    /// A digit has one place left in a house.
    HiddenSingle: "hidden-single", Easy;
    /// A cell has one candidate left.
    NakedSingle: "naked-single", Easy;
    /// A digit's places in a box lie on one line.
    Pointing: "pointing", Medium;
    /// A digit's places on a line lie in one box.
    Claiming: "claiming", Medium;
    /// Two cells of a house have two candidates between them.
    NakedPair: "naked-pair", Medium;
    /// Two digits have two places between them in a house.
    HiddenPair: "hidden-pair", Medium;
    /// Three cells of a house have three candidates between them.
    NakedTriple: "naked-triple", Hard;
    /// Three digits have three places between them in a house.
    HiddenTriple: "hidden-triple", Hard;
    /// A digit's places on two lines lie on two crossing lines.
    XWing: "x-wing", Hard;
    /// A cell with `xy` sees one with `xz` and one with `yz`.
    XyWing: "xy-wing", Hard;
    /// A cell with `xyz` sees one with `xz` and one with `yz`.
    XyzWing: "xyz-wing", Insane;
    /// A digit's places on three lines lie on three crossing lines.
    Swordfish: "swordfish", Insane;
    /// Four cells of a house have four candidates between them.
    NakedQuad: "naked-quad", Insane;
    /// Four digits have four places between them in a house.
    HiddenQuad: "hidden-quad", Insane;
    /// Houses with two places for a digit split those places into two colours, one of them true.
    SimpleColouring: "simple-colouring", Insane;
    /// Cells with two candidates force each other, so that one end of the chain holds a digit.
    XyChain: "xy-chain", Insane;
}

impl Technique {
    /// The technique with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.name() == name)
    }

    /// Whether it places a digit. Every other technique removes candidates.
    pub(crate) const fn is_single(self) -> bool {
        matches!(self, Self::HiddenSingle | Self::NakedSingle)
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
