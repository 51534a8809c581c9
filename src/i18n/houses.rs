//! Houses as the coach's sentences name them.

use super::{Message, keys::houses as text};
use crate::engine::{House, HouseKind};

/// As in "row 5" or "the top left box".
pub fn name(house: House) -> Message {
    match house.kind() {
        HouseKind::Row => text::row(house.number()),
        HouseKind::Column => text::column(house.number()),
        HouseKind::Box => text::r#box(house.number()),
    }
}

/// Parallel lines, as in "rows 2 and 7".
pub fn lines(lines: &[House]) -> Message {
    let numbers = lines.iter().map(|line| line.number());
    match lines[0].kind() {
        HouseKind::Row => text::rows(numbers),
        _ => text::columns(numbers),
    }
}
