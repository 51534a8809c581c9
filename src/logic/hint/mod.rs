//! Choosing what to tell a player who is stuck.

mod notes;
mod simplest;

pub use simplest::simplest_step;

use super::{Candidates, Level, Step};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, Puzzle};

/// What a player has written, and what earlier hints have told them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The givens and the entries, right or wrong.
    pub digits: Grid,
    /// Each cell's notes, which may be partial or wrong.
    pub notes: [DigitSet; 81],
    /// The candidates that earlier hints removed from each cell.
    pub ruled_out: [DigitSet; 81],
}

/// The one thing that a player most needs to hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// These entries are not the solution's, so nothing can be deduced yet.
    WrongEntries(CellSet),
    /// The next step reads these cells, whose notes lack the true digit.
    LostNotes(Candidates, CellSet),
    /// The next step, and the position in which it holds.
    Step(Candidates, Step),
    /// No technique leads to another digit. Revealing this one helps most.
    Beyond(Candidate),
}

impl Hint {
    /// The hint for `sheet`, or `None` if it is solved.
    pub fn choose(puzzle: &Puzzle, sheet: &Sheet) -> Option<Self> {
        let solution = puzzle.solution();
        let is_wrong = |&cell: &Cell| sheet.digits[cell] != solution[cell];
        let wrong: CellSet = sheet.digits.filled().iter().filter(is_wrong).collect();
        if !wrong.is_empty() {
            return Some(Self::WrongEntries(wrong));
        }
        let mut position = sheet.position(solution);
        if simplest::single(&position).is_none() {
            sheet.credit_own_work(&mut position);
        }
        let Some(step) = simplest_step(&position) else {
            return best_reveal(&position, solution).map(Self::Beyond);
        };
        let lost = sheet.lost_notes(&position, &step, solution);
        Some(if lost.is_empty() {
            Self::Step(position, step)
        } else {
            Self::LostNotes(position, lost)
        })
    }
}

impl Sheet {
    /// The candidates that the digits and the earlier hints leave.
    fn position(&self, solution: &Grid) -> Candidates {
        let mut position = Candidates::new(&self.digits);
        for cell in position.open() {
            // No hint rules out a true digit, but a save can be edited.
            let ruled_out = self.ruled_out[cell.index()].iter();
            for digit in ruled_out.filter(|&digit| solution[cell] != Some(digit)) {
                position.remove(Candidate { cell, digit });
            }
        }
        position
    }
}

/// The digit after which the techniques fill the most cells.
fn best_reveal(position: &Candidates, solution: &Grid) -> Option<Candidate> {
    let reveals = position.open().iter();
    let reveals = reveals.filter_map(|cell| Some(Candidate { cell, digit: solution[cell]? }));
    reveals.min_by_key(|&reveal| {
        let mut after = position.clone();
        after.place(reveal);
        after.advance(Level::Insane);
        after.open().len()
    })
}
