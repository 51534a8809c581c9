//! The lines that the player draws between candidates.

use serde::{Deserialize, Serialize};

use crate::engine::Candidate;

/// The most links that a board holds: far more than anyone can follow.
pub const MAX_LINKS: usize = 99;

/// What the player claims of two candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkKind {
    /// At least one of them is true. A chain begins with such a link.
    #[default]
    Strong,
    /// At most one is.
    Weak,
}

impl LinkKind {
    /// The kind that follows this one in a chain.
    pub const fn other(self) -> Self {
        match self {
            Self::Strong => Self::Weak,
            Self::Weak => Self::Strong,
        }
    }
}

/// A link between two different candidates. It has no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    ends: [Candidate; 2],
    kind: LinkKind,
}

impl Link {
    /// The link between these two, unless they are the same.
    pub fn new(one: Candidate, other: Candidate, kind: LinkKind) -> Option<Self> {
        (one != other).then_some(Self { ends: [one.min(other), one.max(other)], kind })
    }

    /// Its ends, in reading order.
    pub const fn ends(self) -> [Candidate; 2] {
        self.ends
    }

    /// What it claims.
    pub const fn kind(self) -> LinkKind {
        self.kind
    }

    /// The end across from `end`, if that is one of its own.
    pub fn across(self, end: Candidate) -> Option<Candidate> {
        let [first, second] = self.ends;
        if end == first { Some(second) } else { (end == second).then_some(first) }
    }
}
