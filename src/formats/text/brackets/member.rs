//! One member of an object, with the grids that it holds.

use super::{array::NEARLY_81, names};
use crate::{
    engine::{CellSet, FEWEST_GIVENS},
    formats::{
        Cause, Refusal,
        text::{cells::Reading, syntax::Node},
    },
};

pub struct Member<'a> {
    pub node: &'a Node,
    /// What it holds, read without regard to the other members.
    pub found: Vec<Reading>,
}

impl Member<'_> {
    /// Whether it has given a grid or a refusal that was meant as one.
    pub fn is_read(&self) -> bool {
        !self.found.iter().all(is_aside)
    }

    /// A solution may be broken, or have only the cells that the puzzle leaves open, so its name
    /// decides. Several grids of that name may be puzzles that somebody has solved.
    pub fn is_named_solution(&self) -> bool {
        self.found.len() == 1 && names::is_solution(&self.node.key)
    }

    /// Whether it says something of every cell, as a mask of the givens or a map of regions does.
    pub fn is_overlay(&self) -> bool {
        match self.found[..] {
            [Reading::Cells(_, draft)] => draft.grid.repeats().len() >= FEWEST_GIVENS,
            [Reading::Refused(it) | Reading::Stray(it)] => it.cause == Cause::UnknownLayout,
            _ => false,
        }
    }
}

/// Whether a find beside a puzzle is something else: an id or a log, or a mask of the givens.
pub fn is_aside(reading: &Reading) -> bool {
    match reading {
        Reading::Cells(_, draft) => draft.grid.digits_in(CellSet::ALL).len() <= 1,
        Reading::Refused(Refusal { cause: Cause::CellCount(count), .. }) => {
            !NEARLY_81.contains(count)
        }
        Reading::Refused(Refusal { cause, .. }) => {
            matches!(cause, Cause::Code(_) | Cause::NoPuzzle | Cause::UnknownLayout)
        }
        Reading::Stray(_) => true,
    }
}
