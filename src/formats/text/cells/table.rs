//! Rows whose cells are marked off beyond doubt, as in an array or an HTML table.

use super::{Draft, Mark, Reading, are_labels};
use crate::formats::{Cause, Refusal, text::limits::FEWEST_FILLED_ROWS};

/// The sides of the other boards that Sudoku is played on.
const OTHER_SIZES: [usize; 7] = [4, 6, 8, 10, 12, 16, 25];
/// With more cells that are neither digits nor blanks, a table holds some other data.
const MOST_SLIPS: usize = 3;
/// A majority of nine rows. If so many are too long, their first cells may be labels.
const MOST_ROWS: usize = 5;

pub struct Row {
    pub line: usize,
    pub cells: Vec<Mark>,
}

/// The grids that `rows` are or fail to be, or nothing if they were not meant as any.
pub fn read(mut rows: Vec<Row>) -> Vec<Reading> {
    let is_header =
        |row: &Row| row.cells.last_chunk::<9>().is_some_and(|it| are_labels(it.iter().copied()));
    if rows.len() == 10 && is_header(&rows[0]) {
        rows.remove(0);
    }
    drop_labels(&mut rows);
    let Some(&Row { line, .. }) = rows.first() else { return Vec::new() };
    let as_long_as = |length| rows.iter().filter(|row| row.cells.len() == length).count();
    let size = rows.len();
    if OTHER_SIZES.contains(&size) && as_long_as(size) == size {
        vec![Reading::Stray(Cause::Size(size).at(line))]
    } else if as_long_as(9) < FEWEST_FILLED_ROWS {
        Vec::new()
    } else if size.is_multiple_of(9) {
        let grids = rows.chunks(9).filter(|rows| draft(&marks(rows)).is_some());
        grids.map(|rows| grid(rows).unwrap_or_else(Reading::Refused)).collect()
    } else {
        let refusal = Reading::Refused(Cause::RowCount(size).at(line));
        draft(&marks(&rows)).map(|_| refusal).into_iter().collect()
    }
}

/// Drops the cells that only number or letter the rows: `1`, `1.`, or `1` at both ends.
pub fn drop_labels(rows: &mut [Row]) {
    let column =
        |at: usize| rows.iter().map(move |it| it.cells.get(at).map_or(Mark::Void, |&it| it));
    if rows.iter().filter(|row| row.cells.len() > 9).count() >= MOST_ROWS && are_labels(column(0)) {
        let has_more = rows.iter().all(|row| row.cells.len() == 11);
        let has_stop = has_more && !are_labels(column(10)) && column(1).all(|it| it == Mark::Blank);
        let is_twice = has_more && are_labels(column(10));
        for Row { cells, .. } in rows {
            cells.drain(..1 + usize::from(has_stop));
            cells.pop_if(|_| is_twice);
        }
    }
}

/// The cells of nine rows, if each has nine.
pub fn grid(rows: &[Row]) -> Result<Reading, Refusal> {
    match rows.iter().zip(1..).find(|(row, _)| row.cells.len() != 9) {
        Some((Row { line, cells }, row)) => {
            Err(Cause::RowLength { row, cells: cells.len() }.at(*line))
        }
        None => Ok(Reading::Cells(rows[0].line, Draft::new(marks(rows)))),
    }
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
