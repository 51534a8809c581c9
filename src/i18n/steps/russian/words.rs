//! The parts that Russian sentences share, in the cases that they need.

use std::fmt::Display;

use crate::{
    engine::{Cell, CellSet, House, HouseKind, premises::shared_house},
    i18n::steps::prose::list,
};

/// In the prepositional case.
const BOXES: [&str; 9] = [
    "левом верхнем",
    "верхнем среднем",
    "правом верхнем",
    "левом среднем",
    "центральном",
    "правом среднем",
    "левом нижнем",
    "нижнем среднем",
    "правом нижнем",
];

pub fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " и ")
}

pub fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " или ")
}

/// The size of a pattern, before a feminine noun.
pub const fn count(size: usize) -> &'static str {
    match size {
        2 => "две",
        3 => "три",
        _ => "четыре",
    }
}

/// The form for a box, a row or a column.
pub const fn by_kind(house: House, [block, row, column]: [&'static str; 3]) -> &'static str {
    match house.kind() {
        HouseKind::Box => block,
        HouseKind::Row => row,
        HouseKind::Column => column,
    }
}

/// «в строке 5», «в левом верхнем квадрате».
pub fn within(house: House) -> String {
    let number = house.number();
    match house.kind() {
        HouseKind::Box => format!("в {} квадрате", BOXES[usize::from(number - 1)]),
        HouseKind::Row => format!("в строке {number}"),
        HouseKind::Column => format!("в столбце {number}"),
    }
}

pub const fn within_this(house: House) -> &'static str {
    by_kind(house, ["в этом квадрате", "в этой строке", "в этом столбце"])
}

pub const fn within_one(house: House) -> &'static str {
    by_kind(house, ["в одном квадрате", "в одной строке", "в одном столбце"])
}

/// «в строках 2 и 7».
pub fn within_lines(lines: &[House]) -> String {
    let kind = by_kind(lines[0], ["квадратах", "строках", "столбцах"]);
    format!("в {kind} {}", and(lines.iter().map(|line| line.number())))
}

/// «в клетке A», «в клетках A и B».
pub fn within_cells(cells: CellSet) -> String {
    format!("в {} {}", if cells.len() == 1 { "клетке" } else { "клетках" }, and(cells))
}

pub fn sighting(cell: Cell, seen: &[Cell]) -> String {
    let shared =
        seen.iter().map(|&seen| format!("{} с {seen}", within_one(shared_house(cell, seen))));
    format!("{cell} лежит {}", and(shared))
}
