//! The saves of KSudoku: XML with a letter for each cell, column by column, and then the moves.

use std::mem;

use super::check_count;
use crate::{
    engine::Digit,
    formats::{
        Cause, Variant,
        text::{
            cells::{Draft, Mark, Reading},
            syntax::Tag,
        },
    },
};

#[derive(Default)]
pub struct KSudoku {
    /// The line of the `<graph>` that begins a game.
    line: Option<usize>,
    variant: Option<Variant>,
    cells: Vec<Mark>,
}

impl KSudoku {
    /// Gives the game at its end.
    pub fn read(&mut self, line: usize, tag: &Tag) -> Option<Reading> {
        match tag.name.as_str() {
            "graph" if tag.attribute("order").is_some() => {
                let kind = tag.attribute("specific-type").or(tag.attribute("type"));
                let kind = kind.filter(|&kind| !matches!(kind, "Plain" | "sudoku"));
                self.variant = kind.map(|kind| Variant::named(kind).unwrap_or(Variant::Other));
                self.line = Some(line);
            }
            "/values" if self.line.is_some() => {
                let letters = tag.text_before.chars().filter(|it| !it.is_whitespace());
                self.cells = letters.map(mark).collect();
            }
            "simple-event" => self.play(tag),
            "/game" => return self.end(),
            _ => {}
        }
        None
    }

    pub fn end(&mut self) -> Option<Reading> {
        let Self { line, variant, cells } = mem::take(self);
        let checked = variant.map_or(check_count(cells.len()), |it| Err(Cause::Variant(it)));
        let by_rows = (0..81).map(|at| cells[at % 9 * 9 + at / 9]);
        Some(Reading::of(line?, checked.map(|()| Draft::saved(by_rows))))
    }

    fn play(&mut self, event: &Tag) {
        let index = event.attribute("index").and_then(|index| index.parse::<usize>().ok());
        let cell = index.and_then(|index| self.cells.get_mut(index));
        let Some(cell) = cell.filter(|mark| !mark.is_given()) else { return };
        let digit = event.attribute("value").and_then(|it| Digit::new(it.parse().ok()?));
        let markers = event.attribute("markers").unwrap_or_default().chars().zip(Digit::all());
        let notes = markers.filter(|&(marker, _)| marker == '1').map(|(_, digit)| digit);
        *cell = Mark::saved(None, digit, notes.collect());
    }
}

fn mark(letter: char) -> Mark {
    match letter {
        '_' => Mark::Blank,
        'b'..='j' => Mark::of(char::from(letter as u8 - b'b' + b'1')),
        other => Mark::Foreign(other),
    }
}
