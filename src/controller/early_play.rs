//! What the player did on the page's own board, while the app was on its way.

use crate::{
    engine::{Candidate, Cell, Grid},
    game::{Time, input::Tool},
};

/// How that board stood when the app took over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlyPlay {
    /// The givens that it showed.
    pub givens: Grid,
    /// What the player had written and not taken back, the oldest first.
    pub marks: Vec<EarlyMark>,
    /// The selected cell.
    pub selected: Option<Cell>,
    /// The key that was pressed in.
    pub tool: Option<Tool>,
    /// Whether the keys wrote notes.
    pub is_noting: bool,
    /// How long ago the player began to write.
    pub time: Time,
}

/// Something that is written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyMark {
    /// A digit.
    Digit(Candidate),
    /// A note.
    Note(Candidate),
}
