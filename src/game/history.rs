//! Moves as patches to the board. They are stored as arrays, since a game may have thousands.

use serde::{Deserialize, Serialize, Serializer};

use super::{Board, Square, Time};
use crate::grid::Cell;

/// What a [`Move`] was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    /// A digit that was not marked red.
    Entry,
    /// A digit that was, and counted as a mistake.
    Mistake,
    /// A note added or removed.
    Note,
    /// An erasure.
    Erase,
    /// A colour given or cleared.
    Paint,
    /// All notes filled in.
    Fill,
    /// A return to the givens.
    Restart,
    /// A hint's conclusion.
    Advice,
    /// One or more moves taken back. Only the timeline has these.
    Undo,
    /// A move made again. Only the timeline has these.
    Redo,
    /// A hint taken, which changes no cell. Only the timeline has these.
    Hint,
}

/// What became of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Cell, Square, Square)", into = "(Cell, Square, Square)")]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// What it held.
    pub before: Square,
    /// What it then held.
    pub after: Square,
}

/// One step of play.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(MoveKind, Option<Cell>, Vec<Change>)")]
pub struct Move {
    /// What it was.
    pub kind: MoveKind,
    /// The cell that it was made in, unless it concerns the whole board.
    pub cell: Option<Cell>,
    /// Every cell that it changed, in reading order.
    pub changes: Vec<Change>,
}

/// An entry of the timeline, which only ever grows.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(Time, Move)")]
pub struct Event {
    /// What the clock showed.
    pub at: Time,
    /// What happened.
    pub what: Move,
}

impl Move {
    pub(super) fn between(kind: MoveKind, cell: Option<Cell>, old: &Board, new: &Board) -> Self {
        let changes = Cell::all().map(|cell| Change { cell, before: old[cell], after: new[cell] });
        Self { kind, cell, changes: changes.filter(|it| it.before != it.after).collect() }
    }

    /// Makes the move on the board that it was made on.
    pub fn make(&self, board: &mut Board) {
        self.changes.iter().for_each(|change| board[change.cell] = change.after);
    }

    /// Takes the move back from the board that it left.
    pub fn unmake(&self, board: &mut Board) {
        self.changes.iter().for_each(|change| board[change.cell] = change.before);
    }
}

impl From<(Cell, Square, Square)> for Change {
    fn from((cell, before, after): (Cell, Square, Square)) -> Self {
        Self { cell, before, after }
    }
}

impl From<Change> for (Cell, Square, Square) {
    fn from(Change { cell, before, after }: Change) -> Self {
        (cell, before, after)
    }
}

impl From<(MoveKind, Option<Cell>, Vec<Change>)> for Move {
    fn from((kind, cell, changes): (MoveKind, Option<Cell>, Vec<Change>)) -> Self {
        Self { kind, cell, changes }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind, self.cell, &self.changes).serialize(serializer)
    }
}

impl From<(Time, Move)> for Event {
    fn from((at, what): (Time, Move)) -> Self {
        Self { at, what }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.at, &self.what).serialize(serializer)
    }
}
