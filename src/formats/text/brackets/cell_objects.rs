//! A grid whose cells are objects, such as `{"value": 5, "fixed": true}`.

use super::{array, node::Node};
use crate::formats::text::{mark::Mark, names, reading::Reading, table};

const VALUE: &[&str] = &["value", "Value", "val", "digit", "number", "num"];

/// The grid in a list of 81 such cells, or of nine rows of them.
pub fn read(list: &Node) -> Option<Reading> {
    let mut cells: Vec<&Node> = match list.items() {
        cells if cells.len() == 81 => cells.iter().collect(),
        rows if rows.len() == 9 && rows.iter().all(|row| row.items().len() == 9) => {
            rows.iter().flat_map(Node::items).collect()
        }
        _ => return None,
    };
    if cells.iter().all(|cell| cell.get_any(VALUE).is_gap()) {
        return None;
    }
    // Cells that name their places may be listed by columns or by boxes.
    if cells.iter().all(|cell| place(cell).is_some()) {
        cells.sort_by_key(|cell| place(cell));
    }
    // A program may flag only the givens, or only the other cells.
    let flags_givens = cells.iter().any(|cell| is_given(cell) == Some(true));
    let mark = |cell: &&Node| {
        Some(match array::cell(if cell.is_object() { cell.get_any(VALUE) } else { cell })? {
            Mark::Given(digit) if !is_given(cell).unwrap_or(!flags_givens) => Mark::Entered(digit),
            mark => mark,
        })
    };
    let marks: Vec<Mark> = cells.iter().map(mark).collect::<Option<_>>()?;
    Some(Reading::Cells(list.line, table::draft(&marks)?))
}

fn place(cell: &Node) -> Option<(usize, usize)> {
    cell.get("row").number().zip(cell.get_any(&["col", "column"]).number())
}

/// What the cell's flag says, if it has one.
fn is_given(cell: &Node) -> Option<bool> {
    let says = |flag: &Node| {
        let is_on = flag.is_set() || flag.digit().is_some();
        names::flags_a_given(&flag.key).map(|when_on| when_on == is_on)
    };
    cell.items().iter().find_map(says)
}
