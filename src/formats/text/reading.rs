use super::mark::Draft;
use crate::formats::Refusal;

/// The result of reading a line or some rows.
#[derive(Clone, Copy, Debug)]
pub enum Reading {
    /// 81 cells that begin on this line.
    Cells(usize, Draft),
    /// Something that was surely meant as a puzzle.
    Refused(Refusal),
    /// Something that may be a title or a source. It is reported if nothing else is found.
    Stray(Refusal),
}

/// The reading of the first grid in some rows, and how many of the rows it used.
pub type Taken = (Reading, usize);
