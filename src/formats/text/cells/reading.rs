use super::Draft;
use crate::formats::{Cause, Refusal};

/// A puzzle in an encoding that was recognised, or why it cannot be played.
pub type Decoded = Result<Draft, Cause>;

/// The result of reading a line or some rows.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every reading is cells")]
pub enum Reading {
    /// 81 cells that begin on this line.
    Cells(usize, Draft),
    /// Something that was surely meant as a puzzle.
    Refused(Refusal),
    /// Something that may be a title or a source. It is reported if nothing else is found.
    Stray(Refusal),
}

impl Reading {
    /// What a decoder made of the puzzle at `line`. A link without one may be only a source.
    pub fn of(line: usize, decoded: Decoded) -> Self {
        match decoded {
            Ok(draft) => Self::Cells(line, draft),
            Err(cause @ Cause::UnsupportedLink) => Self::Stray(cause.at(line)),
            Err(cause) => Self::Refused(cause.at(line)),
        }
    }

    pub fn line(&self) -> usize {
        match self {
            Self::Cells(line, _) => *line,
            Self::Refused(refusal) | Self::Stray(refusal) => refusal.line.unwrap_or_default(),
        }
    }

    /// Whether it is a grid with every cell filled.
    pub fn is_full(&self) -> bool {
        matches!(self, Self::Cells(_, draft) if draft.is_full())
    }

    /// Whether it is a grid with something left to solve.
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Cells(_, draft) if !draft.is_full())
    }
}

/// The reading of the first grid in some rows, and how many of the rows it used.
pub type Taken = (Reading, usize);
