//! The saves of GNOME Sudoku, which list only the cells that have a digit or notes.

use super::check_size;
use crate::formats::{
    Cause,
    text::{
        cells::{Decoded, Draft, Mark},
        syntax::Node,
    },
};

pub fn read(object: &Node) -> Option<Decoded> {
    let cells = object.get("cells");
    cells.at(0).get("position").is_set().then(|| puzzle(cells.items()))
}

fn puzzle(cells: &[Node]) -> Decoded {
    let mut marks = [Mark::Blank; 81];
    let mut size = 9;
    for cell in cells {
        let position = cell.get("position");
        let place = position.at(0).number().zip(position.at(1).number());
        let (row, column) = place.ok_or(Cause::NoPuzzle)?;
        size = row.max(column).saturating_add(1).max(size);
        if size == 9 {
            let digit = cell.get("value").digit();
            let given = digit.filter(|_| cell.get("fixed").is_set());
            marks[9 * row + column] = Mark::saved(given, digit, cell.get("earmarks").digits());
        }
    }
    check_size(size).map(|()| Draft::saved(marks))
}
