//! Grids that mark every empty cell, so that nine rows have nine cells each.

use super::{
    Reading,
    block::{LOOKAHEAD, Taken, are_labels, written},
    mark::{Draft, Mark},
    row::Row,
};
use crate::formats::Cause;

/// Whether `row` can be a title, a header or a footer, if the grid has a row too many.
pub fn is_out_of_place(row: &Row) -> bool {
    row.has_words || row.is_header() || row.marks().count() != 9
}

/// The first grid in `rows`, some of which are not empty.
pub fn first(rows: &[Row]) -> Taken {
    let end = end_of_group(rows);
    let mut group: Vec<&Row> = written(&rows[..end]).collect();
    let line = group[0].line;
    if matches!(group.len(), 11 | 13) {
        group.retain(|row| row.rule_character().is_none());
    }
    let footer = group.iter().rev().take_while(|row| is_out_of_place(row)).count();
    // The end of a very long run is out of sight: its grids have to stand for themselves.
    if group.len() < 9 || group.len() % 9 > footer && end < LOOKAHEAD - 9 {
        return (misfit(line, &group), end);
    }
    let used = rows.iter().position(|row| std::ptr::eq(row, group[8])).map_or(end, |at| at + 1);
    (grid(&group[..9]), used)
}

/// Where the paragraphs that make up a grid end: empty lines may part its bands or its rows.
fn end_of_group(rows: &[Row]) -> usize {
    let (mut count, mut end) = (0, 0);
    for paragraph in rows.split_inclusive(Row::is_empty) {
        let length = written(paragraph).count();
        if count >= 9 || count > 0 && length >= 8 {
            break;
        }
        count += length;
        end += paragraph.len();
    }
    end
}

fn grid(rows: &[&Row]) -> Reading {
    let mut cells: Vec<Vec<Mark>> = rows.iter().map(|row| row.marks().collect()).collect();
    let wide_rows = cells.iter().filter(|row| row.len() > 9).count();
    if wide_rows > 4 && are_labels(cells.iter().map(|row| row[0])) {
        cells.iter_mut().for_each(|row| _ = row.remove(0));
        // A label may stand at the other end too, or be followed by a stop.
        let is_wide = cells.iter().all(|row| row.len() == 10);
        if is_wide && are_labels(cells.iter().map(|row| row[9])) {
            cells.iter_mut().for_each(|row| _ = row.pop());
        } else if is_wide && cells.iter().all(|row| row[0] == Mark::Blank) {
            cells.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
    match cells.iter().position(|row| row.len() != 9) {
        None => Reading::Cells(rows[0].line, Draft::new(cells.concat())),
        Some(at) => {
            let refusal =
                Cause::RowLength { row: at + 1, cells: cells[at].len() }.at(rows[at].line);
            if resemble_a_grid(rows) { Reading::Refused(refusal) } else { Reading::Stray(refusal) }
        }
    }
}

fn misfit(line: usize, rows: &[&Row]) -> Reading {
    let cause = match rows {
        _ if rows.iter().all(|row| row.has_words || row.marks().count() < 4) => Cause::NoPuzzle,
        [row] => Cause::CellCount(row.marks().count()),
        _ => Cause::RowCount(rows.len()),
    };
    if resemble_a_grid(rows) {
        Reading::Refused(cause.at(line))
    } else {
        Reading::Stray(cause.at(line))
    }
}

/// Whether `rows` are more likely a broken puzzle than dates, times or page numbers.
fn resemble_a_grid(rows: &[&Row]) -> bool {
    let bare = rows.iter().filter(|row| !row.has_words);
    let givens = |row: &Row| row.marks().filter(|mark| mark.is_given()).count();
    let mut long = bare.clone().filter(|row| row.marks().count() >= 9 && givens(row) > 1);
    long.clone().count() > 2
        || long.any(|row| row.marks().count() > 15)
        || bare.clone().count() > 5 && bare.map(|row| givens(row)).sum::<usize>() >= 17
}
