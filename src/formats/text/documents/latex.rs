//! The grids of two LaTeX packages: `sudoku`'s rows between bars, and `logicpuzzle`'s `\setrow`.

use std::mem;

use crate::formats::{
    Cause, Variant,
    text::cells::{Mark, Reading, table},
};

/// More rows than any board has.
const MOST_ROWS: usize = 30;

#[derive(Default)]
pub struct Latex {
    /// Each row with its place from the top.
    rows: Vec<(isize, table::Row)>,
    in_block: bool,
    variant: Option<Variant>,
}

impl Latex {
    /// The grids that this line ends, or nothing if it is no part of one.
    pub fn read_line(&mut self, line: usize, text: &str) -> Option<Vec<Reading>> {
        if !self.in_block && !text.contains('\\') {
            return None;
        }
        let (mut readings, mut is_ours) = (Vec::new(), false);
        let uncommented = text.split('%').next().unwrap_or_default();
        for command in uncommented.split('\\') {
            let (name, rest) = command.split_once('}').unwrap_or(("", command));
            if let Some(environment) = name.strip_prefix("begin{") {
                self.in_block = matches!(environment, "sudoku" | "sudoku-block");
                self.variant = Variant::named(environment);
            } else if name.starts_with("end{") {
                readings.extend(self.end());
            } else if let Some(Ok(number)) = name.strip_prefix("setrow{").map(str::parse::<u8>) {
                // These rows are counted from the bottom.
                self.push(-isize::from(number), line, rest.split(','));
                is_ours = true;
            }
            if self.in_block {
                for row in rest.split_inclusive("|.").filter(|row| row.contains('|')) {
                    let fields: Vec<&str> = row.split('|').collect();
                    self.push(0, line, fields[1..fields.len() - 1].iter().copied());
                    is_ours = true;
                }
            }
        }
        (is_ours || !readings.is_empty()).then_some(readings)
    }

    pub fn end(&mut self) -> Vec<Reading> {
        let Self { mut rows, variant, .. } = mem::take(self);
        rows.sort_by_key(|&(place, _)| place);
        let rows: Vec<table::Row> = rows.into_iter().map(|(_, row)| row).collect();
        match (variant, rows.first()) {
            (Some(it), Some(row)) => vec![Reading::Refused(Cause::Variant(it).at(row.line))],
            _ => table::read(rows),
        }
    }

    fn push<'a>(&mut self, place: isize, line: usize, fields: impl Iterator<Item = &'a str>) {
        if self.rows.len() < MOST_ROWS {
            self.rows
                .push((place, table::Row { line, cells: fields.map(Mark::of_field).collect() }));
        }
    }
}
