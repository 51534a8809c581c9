//! Grids whose empty cells are spaces, so that a digit's place in its line gives its column.

use super::{
    marked,
    row::{LABELLED_ROW, Row, written},
    spreadsheet,
};
use crate::{
    engine::Puzzle,
    formats::text::{
        cells::{
            Mark, Reading, Taken,
            characters::{is_bar, is_separator},
        },
        limits::FEWEST_FILLED_ROWS,
    },
};

/// More columns than a grid and its indent take.
const WIDEST: usize = 30;
/// The fewest columns with givens that a puzzle has, by the same argument as for rows.
const FEWEST_FILLED_COLUMNS: usize = FEWEST_FILLED_ROWS;

/// The first grid in `rows`, some of which are not empty.
pub fn first(rows: &[Row]) -> Taken {
    // The row after the ninth shows whether the grid ends there.
    let tenth = (0..rows.len()).filter(|&at| !rows[at].is_empty()).nth(9);
    let near = &rows[..tenth.map_or(rows.len(), |at| at + 1)];
    let readings: Vec<Taken> = [by_position(near), by_single_spaces(near)]
        .into_iter()
        .flatten()
        // With no gap in any row, the blanks were deleted, and the columns cannot be known.
        .filter(|table| table.iter().any(|row| row.cells.contains(&Mark::Void)))
        .map(|table| spreadsheet::first(&table))
        .collect();
    let is_puzzle = |(reading, _): &&Taken| match reading {
        Reading::Cells(_, draft) => Puzzle::new(draft.grid).is_ok(),
        _ => false,
    };
    let best = readings.iter().find(is_puzzle).or(readings.first());
    best.cloned().unwrap_or_else(|| marked::first(rows))
}

/// The rows as a table, if their digits line up in columns.
fn by_position(rows: &[Row]) -> Option<Vec<Row>> {
    let mut places: Vec<usize> = written(rows).take(9).flat_map(marks).map(|(at, _)| at).collect();
    places.sort_unstable();
    places.dedup();
    let columns: Vec<usize> = match places.len() {
        9 | LABELLED_ROW => (0..places.len()).collect(),
        FEWEST_FILLED_COLUMNS..9 => {
            between_bars(written(rows).next()?, &places).or_else(|| evenly_spaced(&places))?
        }
        _ => return None,
    };
    // In an indented grid, the empty column may as well be the last as the first.
    let width = columns.last()? + if places.len() < 9 && columns[0] > 0 { 2 } else { 1 };
    let laid_out = |row: &Row| {
        if row.is_empty() {
            return row.clone();
        }
        let mut fields = vec![Mark::Void; width.max(9)];
        for (at, mark) in marks(row) {
            // Only a row of the next grid can be out of line.
            fields[places.binary_search(&at).map_or(0, |index| columns[index])] = mark;
        }
        row.with_fields(fields)
    };
    Some(rows.iter().map(laid_out).collect())
}

fn marks(row: &Row) -> impl Iterator<Item = (usize, Mark)> {
    let written = row.text.chars().enumerate().filter(|&(_, character)| !is_separator(character));
    written.map(|(at, character)| (at, Mark::of(character)))
}

/// The column of each place, by the thirds of the boxes that the bars of `row` draw.
fn between_bars(row: &Row, places: &[usize]) -> Option<Vec<usize>> {
    let bars = row.text.chars().enumerate().filter(|&(_, character)| is_bar(character));
    let ([left, right] | [_, left, right, _]) = bars.map(|(at, _)| at).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let pitch = right - left;
    let column = |&place: &usize| {
        let offset = (place + pitch).checked_sub(left + 1)?;
        Some(offset / pitch * 3 + (offset % pitch * 3).checked_div(pitch - 1)?)
    };
    let columns: Vec<usize> = places.iter().map(column).collect::<Option<_>>()?;
    (columns.is_sorted_by(|a, b| a < b) && columns.last() < Some(&9)).then_some(columns)
}

/// The column of each place, counting any indent, if they are on a regular step.
fn evenly_spaced(places: &[usize]) -> Option<Vec<usize>> {
    let step = places.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let is_regular = places.iter().all(|place| place % step == places[0] % step);
    (is_regular && places.last()? / step < WIDEST)
        .then(|| places.iter().map(|it| it / step).collect())
}

/// The rows as a table that was saved with a space as its separator.
fn by_single_spaces(rows: &[Row]) -> Option<Vec<Row>> {
    let split = |row: &Row| {
        let fields: Vec<Mark> = row.text.split(' ').map(Mark::of_field).collect();
        let is_row =
            fields.len() <= 9 && fields.iter().all(|&it| it.is_given() || it == Mark::Void);
        is_row.then(|| row.with_fields(fields))
    };
    rows.iter().map(split).collect()
}
