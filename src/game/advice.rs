//! What hints do to a board.

use serde::{Deserialize, Serialize};

use super::{Board, Game};
use crate::grid::{Candidate, Cell, CellSet};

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

impl Game {
    /// How many moves [`Action::Rewind`](super::Action::Rewind) takes back for `cells`.
    pub fn moves_since_fault(&self, cells: CellSet) -> usize {
        let is_faulty = |board: &Board| {
            let lacks_truth = |cell: Cell| {
                let (notes, truth) = (board[cell].notes, self.puzzle().solution()[cell]);
                !notes.is_empty() && truth.is_some_and(|digit| !notes.contains(digit))
            };
            !self.wrong_cells_of(board).is_empty() || cells.iter().any(lacks_truth)
        };
        let (mut board, mut count) = (self.board.clone(), 0);
        for made in self.undo.iter().rev() {
            if !is_faulty(&board) {
                break;
            }
            made.unmake(&mut board);
            count += 1;
        }
        count
    }
}
