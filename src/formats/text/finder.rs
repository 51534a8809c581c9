//! Finding the puzzles in a series of lines, by handing each to the reader of its kind.

use std::io::{self, Read};

use super::{
    brackets::{JsonDocument, Outcome, Passage, names},
    cells::{Draft, Found, Reading, characters},
    documents::{Documents, Sections},
    results::Results,
    rows::{
        Block,
        row::{self, Shape},
    },
    syntax::{Input, Line},
    words::{Wrapped, inline},
};
use crate::formats::{Cause, Refusal};

/// Turns lines into results, and remembers what the next line's meaning depends on.
#[derive(Default)]
pub struct Finder {
    json: JsonDocument,
    passage: Passage,
    wrapped: Wrapped,
    sections: Sections,
    documents: Documents,
    block: Block,
    results: Results,
    has_text: bool,
    /// Whether some bytes were not UTF-8, which may be why no puzzle is found.
    has_lost_bytes: bool,
    in_list_of_links: bool,
}

impl Finder {
    /// Takes the earliest result that is ready.
    pub fn pop(&mut self) -> Option<Result<Found, Refusal>> {
        self.results.pop()
    }

    /// Refuses the input as a whole if it has given no result yet, and tells whether it did.
    pub fn refuse_if_first(&mut self, cause: Cause) -> bool {
        let is_first = !self.results.has_yielded();
        if is_first {
            self.results.refuse(cause.into());
        }
        is_first
    }

    /// Takes the JSON that `input` has next, and tells whether there was any with puzzles.
    pub fn read_json<R: Read>(&mut self, input: &mut Input<R>) -> io::Result<bool> {
        // Inside a program's literal, a row may be JSON by itself.
        let outcome = if self.passage.is_open() { None } else { self.json.read(input)? };
        let Some(outcome) = outcome else { return Ok(false) };
        self.has_text = true;
        if let Some(line) = outcome.label {
            self.results.expect_solution(line);
        }
        self.settle(outcome);
        Ok(true)
    }

    pub fn read(&mut self, number: usize, line: &Line) {
        let cause = match line {
            Line::Text(text) => return self.read_line(number, text),
            Line::TooLong => Cause::LineTooLong,
            Line::Binary => Cause::NotText,
        };
        self.flush();
        self.results.refuse(cause.at(number));
    }

    pub fn read_line(&mut self, number: usize, text: &str) {
        if !self.passage.is_open() && self.read_plain(number, text) {
            return;
        }
        self.has_lost_bytes |= text.contains(char::REPLACEMENT_CHARACTER);
        if names::is_solution(text) {
            self.results.expect_solution(number);
        }
        if self.passage.takes(text) {
            self.has_text = true;
            let outcome = self.passage.read_line(number, text);
            self.settle(outcome);
        } else {
            self.read_text(number, text);
        }
    }

    /// Reads all that is held back, as no later line continues it.
    pub fn flush(&mut self) {
        let outcome = self.passage.end();
        self.settle(outcome);
        self.end_lines();
        for reading in self.documents.end() {
            self.results.take(reading, true);
        }
        self.end_sections();
    }

    /// Ends the input. If it gave no result, this gives the reason.
    pub fn finish(&mut self) {
        self.flush();
        if !(self.has_lost_bytes && self.refuse_if_first(Cause::NotText)) {
            self.results.finish(if self.has_text { Cause::NoPuzzle } else { Cause::Empty });
        }
    }

    fn settle(&mut self, outcome: Outcome) {
        for (number, text) in outcome.before {
            self.read_text(number, &text);
        }
        if !outcome.readings.is_empty() {
            self.end_lines();
        }
        for (index, &reading) in outcome.readings.iter().enumerate() {
            self.results.take(reading, index > 0 || !outcome.is_tall);
        }
        // A program may define the solution before the puzzle.
        if outcome.is_tall && matches!(outcome.readings[..], [only] if only.is_full()) {
            self.results.hold();
        }
        if let Some((number, text)) = outcome.after {
            self.read_text(number, &text);
        }
    }

    /// Reads a line of 81 digits and dots, and tells whether it was one.
    fn read_plain(&mut self, number: usize, text: &str) -> bool {
        let Some(draft) = Draft::from_plain(text) else { return false };
        self.end_lines();
        self.results.take(Reading::Cells(number, draft), true);
        true
    }

    /// Reads a line that is no part of an array.
    fn read_text(&mut self, number: usize, text: &str) {
        if self.read_plain(number, text) {
            return;
        }
        let text = characters::plain(text);
        self.has_text |= !text.trim().is_empty();
        for (number, text) in self.wrapped.read_line(number, text) {
            self.read_unwrapped(number, &text);
        }
    }

    fn read_unwrapped(&mut self, number: usize, text: &str) {
        if self.is_skipped(text.trim_matches(' ')) {
            return;
        }
        let (readings, is_taken) = self.documents.read_line(number, text);
        if is_taken || !readings.is_empty() {
            self.end_block();
        }
        for reading in readings {
            self.results.take(reading, false);
        }
        if is_taken {
            return;
        }
        let readings = inline::read(number, text);
        if !readings.is_empty() {
            self.end_block();
            return self.take_inline(readings, inline::is_only_a_link(text));
        }
        match row::read(number, text) {
            Shape::Rule => {}
            Shape::Prose => self.end_block(),
            Shape::Whole(reading) => {
                self.end_block();
                self.results.take(reading, true);
            }
            Shape::Row(row) => {
                for reading in self.block.push(row) {
                    self.results.take(reading, false);
                }
            }
        }
    }

    /// Whether the line is a comment, or in a section that holds the player's work.
    fn is_skipped(&mut self, line: &str) -> bool {
        let Some(name) = Sections::heading(line) else {
            return is_comment(line) || self.sections.read_line(line);
        };
        let was_in_puzzle = self.sections.is_in_puzzle();
        self.end_block();
        self.sections.begin(name);
        if self.sections.is_in_puzzle() {
            self.end_sections();
        } else if was_in_puzzle {
            self.results.hold();
        }
        self.sections.is_in_work()
    }

    fn end_sections(&mut self) {
        self.results.add_progress(&self.sections.take_work());
        self.results.release();
    }

    /// A link beside a grid is its source, but in a list of links each was meant as a puzzle.
    fn take_inline(&mut self, readings: Vec<Reading>, is_link: bool) {
        for reading in readings {
            match reading {
                Reading::Stray(refusal) if is_link && self.in_list_of_links => {
                    self.results.refuse(refusal);
                }
                Reading::Cells(..) => {
                    self.in_list_of_links = is_link;
                    self.results.take(reading, true);
                }
                _ => self.results.take(reading, true),
            }
        }
    }

    /// Reads the lines that waited for a next one of their kind.
    fn end_lines(&mut self) {
        if let Some((number, text)) = self.wrapped.end() {
            self.read_unwrapped(number, &text);
        }
        self.end_block();
        if let Some(reading) = self.documents.end_save() {
            self.results.take(reading, false);
        }
    }

    /// Reads the rows gathered so far, as the next line does not continue them.
    fn end_block(&mut self) {
        for reading in self.block.finish() {
            self.results.take(reading, false);
        }
    }
}

/// `#12 …` numbers a puzzle, while `# …` and `#5....1.6…` put one out of use.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let number = rest.split([' ', '\t', ':', ')']).next().unwrap_or_default();
    number.trim_end_matches('.').parse::<u32>().is_err()
}
