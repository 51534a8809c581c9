//! The parts that English sentences share.

use std::fmt::Display;

use crate::{
    engine::{Cell, Digit, House, HouseKind, premises::shared_house},
    i18n::steps::prose::list,
};

const BOXES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

/// "a 5", "an 8".
pub fn a(digit: Digit) -> String {
    if digit.get() == 8 { format!("an {digit}") } else { format!("a {digit}") }
}

/// The size of a pattern.
pub const fn count(size: usize) -> &'static str {
    match size {
        2 => "two",
        3 => "three",
        _ => "four",
    }
}

pub const fn kind(house: House) -> &'static str {
    match house.kind() {
        HouseKind::Box => "box",
        HouseKind::Row => "row",
        HouseKind::Column => "column",
    }
}

/// "row 5", "the top left box": few people know how boxes are numbered.
pub fn name(house: House) -> String {
    match house.kind() {
        HouseKind::Box => format!("the {} box", BOXES[usize::from(house.number() - 1)]),
        _ => house.to_string(),
    }
}

/// "rows 2 and 7".
pub fn lines(lines: &[House]) -> String {
    format!("{}s {}", kind(lines[0]), and(lines.iter().map(|line| line.number())))
}

/// Newcomers do not know what it is to "see" a cell, so the shared houses are named.
pub fn sighting(cell: Cell, seen: &[Cell]) -> String {
    let shared =
        seen.iter().map(|&seen| format!("a {} with {seen}", kind(shared_house(cell, seen))));
    format!("{cell} shares {}", and(shared))
}
