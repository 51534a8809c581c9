//! Tables whose empty cells hold nothing, so that margins and gaps look like parts of the grid.
//!
//! A table is laid on the board in every way that its text allows. If there are several,
//! it is read only when exactly one of them is a puzzle.

use super::row::{Row, written};
use crate::{
    engine::Puzzle,
    formats::{
        Cause, Refusal,
        text::{
            cells::{Draft, Mark, Reading, Taken, are_labels},
            limits::{FEWEST_FILLED_ROWS, LOOKAHEAD},
        },
    },
};

/// A row with words and no more digits than this is a title, such as "Puzzle 3".
const MOST_DIGITS_IN_TITLE: usize = 1;
/// A longer run of rows may have been cut off by the lookahead, so its length tells nothing.
const LONGEST_COUNTED_RUN: usize = LOOKAHEAD - 10;
/// So many rows with givens hold a second grid after a whole first one.
const TWO_GRIDS: usize = 9 + FEWEST_FILLED_ROWS;
/// So many rows without words were meant as a grid. Fewer may be any small table.
const FEWEST_BARE_ROWS: usize = 4;
/// The most ways to lay a table on the board that are tried. Each has to be solved, which is slow,
/// and no real table has more.
const MOST_DRAFTS: usize = 24;
/// The width of a grid with an empty column between its boxes.
const SPACED_WIDTH: usize = 11;

/// Whether `row` can be a title, a header or a footer, if the grid has a row too many.
pub fn is_out_of_place(row: &Row) -> bool {
    let is_title =
        row.has_words && row.marks().filter(|mark| mark.is_given()).count() <= MOST_DIGITS_IN_TITLE;
    is_title || row.is_header() || is_outside(row)
}

/// Whether `row` has several cells and no separator, which no row of a table has.
pub fn is_outside(row: &Row) -> bool {
    row.fields.is_none() && row.cells.len() > 1
}

/// The first grid in `rows`, some of which are not empty.
pub fn first(rows: &[Row]) -> Taken {
    let start = rows.iter().take_while(|row| row.is_empty()).count() + 1;
    let rows = &rows[..start + rows[start..].iter().take_while(|row| !is_outside(row)).count()];
    let filled: Vec<usize> = (0..rows.len()).filter(|&at| !rows[at].is_empty()).collect();
    let ends_a_grid =
        |at: usize| rows.get(at + 1).is_none_or(|it| it.is_empty() || is_out_of_place(it));
    for count in (FEWEST_FILLED_ROWS..=filled.len().min(9))
        .rev()
        .filter(|&count| ends_a_grid(filled[count - 1]))
    {
        let indented = indented(&filled[..count].iter().map(|&at| &rows[at]).collect::<Vec<_>>());
        let mut layouts = layouts(rows, &filled[..count]);
        if let Some(indented) = &indented {
            for mut layout in layouts.clone() {
                if let Some(top) = layout.iter_mut().find(|row| row.is_some()) {
                    *top = Some(indented);
                }
                layouts.push(layout);
            }
        }
        if !layouts.is_empty() {
            return (choose(&layouts, rows[filled[0]].line), filled[count - 1] + 1);
        }
    }

    // Grids may also follow each other with nothing between them.
    let start = rows.iter().take_while(|row| row.is_empty_line()).count();
    let run = rows[start..].iter().take_while(|row| !row.is_empty_line()).count();
    let line = rows[filled[0]].line;
    if run > 0 && (run % 9 == 0 || run > LONGEST_COUNTED_RUN) {
        return (choose(&[rows[start..][..9].iter().map(Some).collect()], line), start + 9);
    }
    let last = filled.iter().skip(FEWEST_FILLED_ROWS - 1).copied().find(|&at| ends_a_grid(at));
    let last = last.filter(|_| filled.len() >= TWO_GRIDS).unwrap_or(filled[filled.len() - 1]);
    let refusal = match last + 1 - filled[0] {
        9 => Cause::UnclearEdges,
        count => Cause::RowCount(count),
    }
    .at(line);
    let is_grid = written(&rows[..=last]).filter(|row| !row.has_words).count() >= FEWEST_BARE_ROWS;
    (Reading::refusal(refusal, is_grid), last + 1)
}

/// The first row with its leading tabs back, if they may have been trimmed off the whole text.
fn indented(rows: &[&Row]) -> Option<Row> {
    let [first, middle @ .., _] = rows else { return None };
    let lost = 9_usize.checked_sub(first.fields.unwrap_or(1)).filter(|&lost| lost > 0)?;
    let is_whole = |row: &&Row| row.fields == Some(9) && row.text.contains('\t');
    (first.cells[0] != Mark::Void && middle.iter().all(is_whole))
        .then(|| first.with_fields([&vec![Mark::Void; lost], &first.cells[..]].concat()))
}

/// Nine rows from the top, with `None` for an empty one.
type Layout<'a> = Vec<Option<&'a Row>>;

/// The ways to make nine rows of the `filled` ones and of the empty ones around them.
fn layouts<'a>(rows: &'a [Row], filled: &[usize]) -> Vec<Layout<'a>> {
    let above = |at: usize| rows[..at].iter().rev().take_while(|row| row.is_empty()).collect();
    let below = rows[filled[filled.len() - 1] + 1..].iter().take_while(|row| row.is_empty());
    let gaps: Vec<Vec<&Row>> =
        filled.iter().map(|&at| above(at)).chain([below.collect()]).collect();
    let filled: Vec<&Row> = filled.iter().map(|&at| &rows[at]).collect();

    // An empty row is a row of separators, unless the table is trimmed: then it is an empty line.
    // Empty rows between the filled ones are preferred to those above and below them.
    let is_trimmed = filled.iter().all(|row| row.fields.is_none_or(|it| it == row.cells.len()));
    let readings = [(false, false), (is_trimmed, !is_trimmed), (true, false), (true, true)];
    let mut layouts = readings.into_iter().map(|(with_lines, with_margins)| {
        let room = gaps.iter().enumerate().map(|(at, gap)| {
            let is_margin = at == 0 || at == filled.len();
            let counts =
                |row: &&&Row| (with_lines || !row.is_empty_line()) && (with_margins || !is_margin);
            gap.iter().filter(counts).count()
        });
        spread(&filled, &room.collect::<Vec<_>>(), 9 - filled.len())
    });
    layouts.find(|layouts| !layouts.is_empty()).unwrap_or_default()
}

/// Every way to put `empty` rows around the `filled` ones, with at most `room` in each gap.
fn spread<'a>(filled: &[&'a Row], room: &[usize], empty: usize) -> Vec<Layout<'a>> {
    let Some((&row, later)) = filled.split_first() else {
        return if empty <= room[0] { vec![vec![None; empty]] } else { Vec::new() };
    };
    let with_above = |above: usize| {
        let rests = spread(later, &room[1..], empty - above).into_iter();
        rests.map(move |rest| [vec![None; above], vec![Some(row)], rest].concat())
    };
    (0..=room[0].min(empty)).flat_map(with_above).collect()
}

fn choose(layouts: &[Layout], line: usize) -> Reading {
    let drafts: Result<Vec<Vec<Draft>>, Refusal> = layouts.iter().map(|it| drafts(it)).collect();
    let mut drafts = match drafts {
        Ok(drafts) => drafts.concat(),
        Err(refusal) => return Reading::Refused(refusal),
    };
    if (2..=MOST_DRAFTS).contains(&drafts.len()) {
        drafts.retain(|draft| Puzzle::new(draft.grid).is_ok());
    }
    match &drafts[..] {
        [draft] => Reading::Cells(line, draft.clone()),
        _ => Reading::Refused(Cause::UnclearEdges.at(line)),
    }
}

/// The grids that these nine rows can be, for each column that can be the first.
fn drafts(layout: &[Option<&Row>]) -> Result<Vec<Draft>, Refusal> {
    let width = layout.iter().flatten().filter_map(|row| row.fields).max().unwrap_or(0).max(9);
    let mut table: Vec<Vec<Mark>> =
        layout.iter().map(|row| row.map(|row| row.cells.clone()).unwrap_or_default()).collect();
    let at = |row: &[Mark], column: usize| row.get(column).copied().unwrap_or(Mark::Void);

    // Words can stand beside the grid, so only cells show where it is.
    let is_cell = |mark: Mark| mark != Mark::Void && !mark.is_foreign();
    let longest = table.iter().map(Vec::len).max().unwrap_or(0);
    let mut used: Vec<usize> =
        (0..longest).filter(|&column| table.iter().any(|row| is_cell(at(row, column)))).collect();
    let mut least = 0;
    if width > 9 && used.len() > 1 && are_labels(table.iter().map(|row| at(row, used[0]))) {
        least = used.remove(0) + 1;
    }
    let mut first = used.first().map_or(0, |&column| column);
    let mut end = used.last().map_or(0, |column| column + 1);

    // Narrow empty columns may part the boxes.
    let spacers = |start: usize| [start + 3, start + 7];
    let is_spaced = |&start: &usize| spacers(start).iter().all(|column| !used.contains(column));
    if let Some(start) =
        (end.saturating_sub(SPACED_WIDTH)..=first).find(is_spaced).filter(|_| end > first + 9)
    {
        let columns = (0..start + SPACED_WIDTH).filter(|column| !spacers(start).contains(column));
        for row in &mut table {
            *row = columns.clone().map(|column| at(row, column)).collect();
        }
        (first, end) = (start, start + 9);
    }

    let length = |row: &[Mark]| row.iter().rposition(|&mark| is_cell(mark)).map_or(0, |at| at + 1);
    for (index, (cells, row)) in table.iter().zip(layout).enumerate() {
        if let Some(row) = row.filter(|_| length(cells) > first + 9) {
            return Err(
                Cause::RowLength { row: index + 1, cells: length(cells) - first }.at(row.line)
            );
        }
    }
    let starts = end.saturating_sub(9).max(least)..=first.min(width - 9).max(least);
    let draft = |start: usize| {
        Draft::new(table.iter().flat_map(|row| (start..start + 9).map(|column| at(row, column))))
    };
    Ok(starts.map(draft).collect())
}
