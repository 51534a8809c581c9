//! Grids that mark every empty cell, so that nine rows have nine cells each.

use super::row::{Row, written};
use crate::{
    engine::FEWEST_GIVENS,
    formats::{
        Cause,
        text::{
            cells::{Reading, Taken, table},
            limits::{FEWEST_FILLED_ROWS, LOOKAHEAD},
        },
    },
};

/// The heights of a grid with rules between its bands, and with rules above and below too.
const RULED_HEIGHTS: [usize; 2] = [11, 13];
/// A paragraph of so many rows is a grid of its own, though perhaps one that has lost a row.
const NEARLY_A_GRID: usize = 8;
/// A line with fewer cells is more likely a number in the text than a part of a puzzle.
const FEWEST_CELLS: usize = 4;
/// So many full rows are a broken puzzle. One or two may be dates or telephone numbers.
const FEWEST_FULL_ROWS: usize = 3;
/// One row of so many cells is a broken puzzle, as it is longer than a date with its time.
const LONG_ROW: usize = 16;

/// Whether `row` can be a title, a header or a footer, if the grid has a row too many.
pub fn is_out_of_place(row: &Row) -> bool {
    row.has_words || row.is_header() || row.marks().count() != 9
}

/// The first grid in `rows`, some of which are not empty.
pub fn first(rows: &[Row]) -> Taken {
    let end = end_of_group(rows);
    let mut group: Vec<&Row> = written(&rows[..end]).collect();
    let line = group[0].line;
    if RULED_HEIGHTS.contains(&group.len()) {
        group.retain(|row| row.rule_character().is_none());
    }
    let footer = group.iter().rev().take_while(|row| is_out_of_place(row)).count();
    // Rows that do not divide into nines are refused. A run that reaches the lookahead cannot be
    // counted, so its first nine are taken as they are.
    if group.len() < 9 || group.len() % 9 > footer && end < LOOKAHEAD - 9 {
        return (refusal_of(line, &group), end);
    }
    let used = rows.iter().position(|row| std::ptr::eq(row, group[8])).map_or(end, |at| at + 1);
    (grid(&group[..9]), used)
}

/// Where the paragraphs that make up a grid end: empty lines may part its bands or its rows.
fn end_of_group(rows: &[Row]) -> usize {
    let (mut count, mut end) = (0, 0);
    for paragraph in rows.split_inclusive(Row::is_empty) {
        let length = written(paragraph).count();
        if count >= 9 || count > 0 && length >= NEARLY_A_GRID {
            break;
        }
        count += length;
        end += paragraph.len();
    }
    end
}

fn grid(rows: &[&Row]) -> Reading {
    let cells = |row: &&Row| table::Row { line: row.line, cells: row.marks().collect() };
    let mut cells: Vec<_> = rows.iter().map(cells).collect();
    table::drop_labels(&mut cells);
    table::grid(&cells).unwrap_or_else(|refusal| Reading::refusal(refusal, resemble_a_grid(rows)))
}

/// Why `rows`, which do not divide into nines, are not a grid.
fn refusal_of(line: usize, rows: &[&Row]) -> Reading {
    let cause = match rows {
        _ if rows.iter().all(|row| row.has_words || row.marks().count() < FEWEST_CELLS) => {
            Cause::NoPuzzle
        }
        [row] => Cause::CellCount(row.marks().count()),
        _ => Cause::RowCount(rows.len()),
    };
    Reading::refusal(cause.at(line), resemble_a_grid(rows))
}

/// Whether `rows` are more likely a broken puzzle than dates, times or page numbers.
fn resemble_a_grid(rows: &[&Row]) -> bool {
    let bare = rows.iter().filter(|row| !row.has_words);
    let givens = |row: &Row| row.marks().filter(|mark| mark.is_given()).count();
    let mut long = bare.clone().filter(|row| row.marks().count() >= 9 && givens(row) > 1);
    long.clone().count() >= FEWEST_FULL_ROWS
        || long.any(|row| row.marks().count() >= LONG_ROW)
        || bare.clone().count() >= FEWEST_FILLED_ROWS
            && bare.map(|row| givens(row)).sum::<usize>() >= FEWEST_GIVENS
}
