//! Rows whose cells are marked off beyond doubt, as in an array or an HTML table.

use super::{Draft, Mark, Reading, are_labels};
use crate::formats::{Cause, text::limits::FEWEST_FILLED_ROWS};

/// The sides of the other boards that Sudoku is played on.
const OTHER_SIZES: [usize; 7] = [4, 6, 8, 10, 12, 16, 25];
/// With more cells that are neither digits nor blanks, a table holds some other data.
const MOST_SLIPS: usize = 3;

pub struct Row {
    pub line: usize,
    pub cells: Vec<Mark>,
}

/// The grids that `rows` are or fail to be, or nothing if they were not meant as any.
pub fn read(mut rows: Vec<Row>) -> Vec<Reading> {
    drop_labels(&mut rows);
    let Some(&Row { line, .. }) = rows.first() else { return Vec::new() };
    let as_long_as = |length| rows.iter().filter(|row| row.cells.len() == length).count();
    let size = rows.len();
    if OTHER_SIZES.contains(&size) && as_long_as(size) == size {
        vec![Reading::Stray(Cause::Size(size).at(line))]
    } else if as_long_as(9) < FEWEST_FILLED_ROWS {
        Vec::new()
    } else if size.is_multiple_of(9) {
        rows.chunks(9).filter_map(grid).collect()
    } else {
        let refusal = Reading::Refused(Cause::RowCount(size).at(line));
        draft(&marks(&rows)).map(|_| refusal).into_iter().collect()
    }
}

/// Drops a tenth row and a tenth column that only number or letter the others.
fn drop_labels(rows: &mut Vec<Row>) {
    let is_header =
        |row: &Row| row.cells.last_chunk::<9>().is_some_and(|it| are_labels(it.iter().copied()));
    if rows.len() == 10 && is_header(&rows[0]) {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.cells.len() == 10)
        && are_labels(rows.iter().map(|row| row.cells[0]))
    {
        for row in rows {
            row.cells.remove(0);
        }
    }
}

fn grid(rows: &[Row]) -> Option<Reading> {
    let draft = draft(&marks(rows))?;
    Some(match rows.iter().zip(1..).find(|(row, _)| row.cells.len() != 9) {
        Some((Row { line, cells }, row)) => {
            Reading::Refused(Cause::RowLength { row, cells: cells.len() }.at(*line))
        }
        None => Reading::Cells(rows[0].line, draft),
    })
}

fn marks(rows: &[Row]) -> Vec<Mark> {
    rows.iter().flat_map(|row| row.cells.iter().copied()).collect()
}

/// The draft of `marks`, unless too many of them are not cells.
pub fn draft(marks: &[Mark]) -> Option<Draft> {
    let draft = Draft::new(marks.iter().copied());
    let slips = marks.iter().filter(|mark| matches!(mark, Mark::Foreign(_) | Mark::Notes(_)));
    (draft.flaw.is_none() || slips.count() <= MOST_SLIPS).then_some(draft)
}
