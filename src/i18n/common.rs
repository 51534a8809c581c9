//! What several screens share.

use super::Message;
pub use super::keys::common::*;
use crate::{engine::Cell, game::Time};

/// A length of time, which must not look like a reading of the clock.
pub fn duration(length: Time) -> Message {
    minutes_and_seconds(length.seconds() / 60, length.seconds() % 60)
}

/// Where a cell is, in words.
pub fn place(cell: Cell) -> Message {
    row_and_column(cell.row().number(), cell.column().number())
}
