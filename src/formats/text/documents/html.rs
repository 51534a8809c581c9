//! A table of nine `<tr>`, each with nine `<td>`. A `<th>` is a label, and no cell.

use std::mem;

use crate::formats::text::{
    cells::{Mark, Reading, characters, table},
    syntax::Tag,
};

/// The most rows, and cells in a row, that are kept. A larger table is no board.
const LARGEST: usize = 30;
/// The most bytes kept of a cell.
const LONGEST_CELL: usize = 200;

#[derive(Default)]
pub struct HtmlTable {
    rows: Vec<table::Row>,
    /// The text of the cell that is open.
    cell: Option<String>,
}

impl HtmlTable {
    /// Gives the grid at the end of its table.
    pub fn read(&mut self, line: usize, tag: &Tag) -> Vec<Reading> {
        if let Some(cell) = self.cell.as_mut().filter(|cell| cell.len() < LONGEST_CELL) {
            cell.push_str(&tag.text_before);
            if tag.name == "input" {
                cell.push_str(tag.attribute("value").unwrap_or_default());
            }
        }
        // A closing tag may be left out, so the next opening one ends a cell too.
        if matches!(tag.name.trim_start_matches('/'), "td" | "th" | "tr" | "table") {
            self.end_cell();
        }
        match tag.name.as_str() {
            "td" => self.cell = Some(String::new()),
            "tr" if self.rows.len() < LARGEST => {
                self.rows.push(table::Row { line, cells: Vec::new() });
            }
            "table" | "/table" => return self.end(),
            _ => {}
        }
        Vec::new()
    }

    pub fn end(&mut self) -> Vec<Reading> {
        self.end_cell();
        let mut rows = mem::take(&mut self.rows);
        rows.retain(|row| !row.cells.is_empty());
        let has_digits = rows.iter().any(|row| row.cells.iter().any(|mark| mark.is_given()));
        if has_digits { table::read(rows) } else { Vec::new() }
    }

    fn end_cell(&mut self) {
        let Some(text) = self.cell.take() else { return };
        if let Some(row) = self.rows.last_mut().filter(|row| row.cells.len() < LARGEST) {
            row.cells.push(Mark::of_field(&characters::plain(&text)));
        }
    }
}
