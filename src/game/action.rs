use super::{Advice, Colour};
use crate::grid::{Cell, CellSet, Digit};

/// Something that the player asks of a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Writes a digit.
    Enter {
        /// Where.
        cell: Cell,
        /// What.
        digit: Digit,
        /// Whether the digit leaves the notes of the cell's peers.
        tidy: bool,
    },
    /// Notes the digit in the empty cells, or takes the note out if they all have it.
    Note(CellSet, Digit),
    /// Clears the cells' digits and notes or, if they have none, their colours.
    Erase(CellSet),
    /// Colours the cells, or clears them if they all have this colour.
    Paint(CellSet, Option<Colour>),
    /// Notes in each empty cell the digits that it does not see.
    FillNotes,
    /// Goes back to the givens, as one move.
    Restart,
    /// Takes back the last move.
    Undo,
    /// Makes again the last move that was taken back.
    Redo,
    /// Counts a hint.
    TakeHint,
    /// Does what a hint concluded, as one move.
    Follow(Advice),
    /// Takes back moves until no digit is wrong, and no notes in these cells lack the true digit.
    Rewind(CellSet),
}
