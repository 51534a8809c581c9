use std::fmt;

use serde::{Deserialize, Serialize};

/// How hard a puzzle is: the level of the hardest step that it needs.
/// It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Singles.
    Easy,
    /// Pairs, pointing and claiming.
    Medium,
    /// Triples, X-wings and XY-wings.
    Hard,
    /// Quads, XYZ-wings, swordfish, colouring and chains.
    Insane,
}

impl Level {
    /// The four levels, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Insane];

    /// The level's name in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Insane => "insane",
        }
    }

    /// The level with this [`name`](Self::name).
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
