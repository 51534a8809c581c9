//! Finding the puzzles in a series of lines.

use std::collections::VecDeque;

use super::{
    Found,
    block::Block,
    characters, inline,
    mark::Draft,
    reading::Reading,
    row::{self, Shape},
};
use crate::{
    engine::{CellSet, Grid},
    formats::{Cause, Refusal},
};

/// Turns lines into results, and remembers what the next line's meaning depends on.
#[derive(Default)]
pub struct Finder {
    block: Block,
    ready: VecDeque<Result<Found, Refusal>>,
    /// The last puzzle. A later grid that extends it is somebody's progress, not a new puzzle.
    last: Option<Found>,
    stray: Option<Refusal>,
    has_text: bool,
    has_yielded: bool,
    /// In a file with a `[Puzzle]` section, whether this is that section or the player's.
    in_puzzle_section: Option<bool>,
    in_list_of_links: bool,
}

impl Finder {
    /// Takes the earliest result that is ready.
    pub fn pop(&mut self) -> Option<Result<Found, Refusal>> {
        self.ready.pop_front()
    }

    /// Whether there has been any result yet.
    pub const fn has_yielded(&self) -> bool {
        self.has_yielded
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.yield_item(Err(refusal));
    }

    pub fn read_line(&mut self, number: usize, text: &str) {
        if let Some(draft) = Draft::from_plain(text) {
            self.end_block();
            return self.take(Reading::Cells(number, draft), true);
        }
        let text = characters::plain(text);
        self.has_text |= !text.trim().is_empty();
        if self.is_skipped(text.trim_matches(' ')) {
            return;
        }
        let readings = inline::read(number, &text);
        if !readings.is_empty() {
            self.end_block();
            return self.take_inline(readings, inline::is_only_a_link(&text));
        }
        match row::read(number, &text) {
            Shape::Rule => {}
            Shape::Prose => self.end_block(),
            Shape::Whole(reading) => {
                self.end_block();
                self.take(reading, true);
            }
            Shape::Row(row) => {
                for reading in self.block.push(row) {
                    self.take(reading, false);
                }
            }
        }
    }

    /// Whether the line is a comment, or in a section that holds the player's work.
    fn is_skipped(&mut self, line: &str) -> bool {
        let section = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) = section.filter(|name| name.chars().all(char::is_alphabetic)) {
            self.end_block();
            let is_puzzle = name.eq_ignore_ascii_case("puzzle");
            if is_puzzle || self.in_puzzle_section.is_some() {
                self.in_puzzle_section = Some(is_puzzle);
            }
        }
        self.in_puzzle_section == Some(false) || is_comment(line)
    }

    /// A link beside a grid is its source, but in a list of links each was meant as a puzzle.
    fn take_inline(&mut self, readings: Vec<Reading>, is_link: bool) {
        for reading in readings {
            match reading {
                Reading::Stray(refusal) if is_link && self.in_list_of_links => {
                    self.refuse(refusal);
                }
                Reading::Cells(..) => {
                    self.in_list_of_links = is_link;
                    self.take(reading, true);
                }
                _ => self.take(reading, true),
            }
        }
    }

    /// Reads the rows gathered so far, as the next line does not continue them.
    pub fn end_block(&mut self) {
        for reading in self.block.finish() {
            self.take(reading, false);
        }
    }

    fn take(&mut self, reading: Reading, is_inline: bool) {
        match reading {
            Reading::Cells(line, draft) if self.is_progress(line, &draft.grid, is_inline) => {}
            Reading::Cells(line, Draft { flaw: Some(cause), .. }) => {
                self.refuse(cause.at(line));
            }
            Reading::Cells(line, Draft { grid: givens, flaw: None }) => {
                self.last = Some(Found::new(line, givens));
                self.yield_item(Ok(Found::new(line, givens)));
            }
            Reading::Refused(refusal) => self.refuse(refusal),
            Reading::Stray(refusal) => self.stray = self.stray.or(Some(refusal)),
        }
    }

    /// Whether `grid` is the last puzzle again, partly or wholly solved.
    fn is_progress(&self, line: usize, grid: &Grid, is_inline: bool) -> bool {
        let Some(last) = self.last.filter(|last| grid.extends(&last.givens)) else { return false };
        if *grid == last.givens {
            // A list may name a puzzle twice, and then expects two answers.
            return !is_inline || line == last.line;
        }
        // If the last grid was no puzzle, say all blank, a real puzzle may extend it by chance.
        grid.filled() == CellSet::ALL || last.check().is_ok()
    }

    fn yield_item(&mut self, item: Result<Found, Refusal>) {
        self.has_yielded = true;
        self.ready.push_back(item);
    }

    /// Ends the input. If it gave no result, this gives the reason.
    pub fn finish(&mut self) {
        self.end_block();
        if !self.has_yielded {
            let cause = if self.has_text { Cause::NoPuzzle } else { Cause::Empty };
            self.refuse(self.stray.unwrap_or(cause.into()));
        }
    }
}

/// `#12 …` numbers a puzzle, while `# …` and `#5....1.6…` put one out of use.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let number = rest.split([' ', '\t', ':', ')']).next().unwrap_or_default();
    number.trim_end_matches('.').parse::<u32>().is_err()
}
