//! What hints do to a board.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::grid::{Candidate, CellSet};

/// The conclusion of a hint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Wrong entries to take out.
    pub erase: CellSet,
    /// Notes to add.
    pub note: Vec<Candidate>,
    /// Candidates to take from the notes, and to remember as impossible.
    pub rule_out: Vec<Candidate>,
    /// A digit to write.
    pub place: Option<Candidate>,
    /// Whether that digit leaves the notes of its peers.
    pub tidy: bool,
}

impl Advice {
    pub(super) fn apply(&self, board: &mut Board) {
        for cell in self.erase {
            board[cell].digit = None;
        }
        for &Candidate { cell, digit } in &self.note {
            board[cell].notes.insert(digit);
        }
        for &Candidate { cell, digit } in &self.rule_out {
            board[cell].notes.remove(digit);
            board[cell].ruled_out.insert(digit);
        }
        if let Some(Candidate { cell, digit }) = self.place {
            board.write(cell, digit, self.tidy);
        }
    }
}
