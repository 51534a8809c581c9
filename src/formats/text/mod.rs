//! The one reader of puzzle text, for the command and the app.
//!
//! Bytes become [`lines`], and their look-alike [`characters`] plain ones. A line holds
//! whole puzzles ([`inline`]), or is a [`row`], or is prose. Rows gather in a [`block`],
//! which reads them as [`marked`], as a [`sheet`] or as [`spaced`].

mod block;
mod characters;
mod inline;
mod lines;
mod mark;
mod marked;
mod row;
mod sheet;
mod spaced;
#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use serde::{Deserialize, Serialize};

use self::{block::Block, lines::Lines, mark::Draft, row::Shape};
use super::{Cause, Refusal};
use crate::grid::{CellSet, Grid, Puzzle};

/// The most bytes that the app reads at once.
pub const APP_LIMIT: usize = 5 * 1024 * 1024;

/// Givens as they were written, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The line on which they begin, from 1.
    pub line: usize,
    /// The digits.
    pub givens: Grid,
}

impl Found {
    /// Solves the givens. This is the slow part, so it is left to the caller's threads.
    ///
    /// # Errors
    ///
    /// When a digit repeats, or there is not exactly one solution.
    pub fn check(&self) -> Result<Puzzle, Refusal> {
        Puzzle::new(self.givens).map_err(|error| Cause::from(error).at(self.line))
    }
}

/// What a line or some rows came to.
#[derive(Clone, Copy, Debug)]
enum Reading {
    /// 81 cells that begin on this line.
    Cells(usize, Draft),
    /// Something that was surely meant as a puzzle.
    Refused(Refusal),
    /// Something that may be a title or a source. It is reported if nothing else is found.
    Stray(Refusal),
}

/// Everything in `bytes`, as a [`Reader`] finds it.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Found, Refusal>> {
    // Reading from memory cannot fail.
    Reader::new(bytes).flatten()
}

/// Yields the puzzles of a text and the refusals, in their order, and at least one of either.
/// Its memory does not grow with the input.
pub struct Reader<R> {
    lines: Lines<R>,
    finder: Finder,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, in whichever encoding it turns out to be.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input), finder: Finder::default(), ended: false }
    }

    fn advance(&mut self) -> io::Result<()> {
        match self.lines.next()? {
            Some((number, Ok(text))) => self.finder.read_line(number, &text),
            Some((_, Err(Cause::NotText))) if !self.finder.has_yielded => {
                self.finder.yield_item(Err(Cause::NotText.into()));
                self.ended = true;
            }
            Some((number, Err(cause))) => {
                self.finder.end_block();
                self.finder.yield_item(Err(cause.at(number)));
            }
            None => {
                self.finder.finish();
                self.ended = true;
            }
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Result<Found, Refusal>>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.finder.ready.is_empty() && !self.ended {
            if let Err(error) = self.advance() {
                self.ended = true;
                return Some(Err(error));
            }
        }
        self.finder.ready.pop_front().map(Ok)
    }
}

/// Turns lines into results, and remembers what the next line's meaning depends on.
#[derive(Default)]
struct Finder {
    block: Block,
    ready: VecDeque<Result<Found, Refusal>>,
    /// The last puzzle, which later grids may only extend.
    last: Option<Found>,
    stray: Option<Refusal>,
    has_text: bool,
    has_yielded: bool,
    /// In a file with a `[Puzzle]` section, whether this is that section or the player's.
    in_puzzle_section: Option<bool>,
    in_list_of_links: bool,
}

impl Finder {
    fn read_line(&mut self, number: usize, text: &str) {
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
                    self.yield_item(Err(refusal));
                }
                Reading::Cells(..) => {
                    self.in_list_of_links = is_link;
                    self.take(reading, true);
                }
                _ => self.take(reading, true),
            }
        }
    }

    fn end_block(&mut self) {
        for reading in self.block.finish() {
            self.take(reading, false);
        }
    }

    fn take(&mut self, reading: Reading, is_inline: bool) {
        match reading {
            Reading::Cells(line, draft) if self.is_progress(line, &draft.grid, is_inline) => {}
            Reading::Cells(line, Draft { flaw: Some(cause), .. }) => {
                self.yield_item(Err(cause.at(line)));
            }
            Reading::Cells(line, Draft { grid: givens, flaw: None }) => {
                self.last = Some(Found { line, givens });
                self.yield_item(Ok(Found { line, givens }));
            }
            Reading::Refused(refusal) => self.yield_item(Err(refusal)),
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
        // Every puzzle extends a grid that has lost some givens.
        grid.filled() == CellSet::ALL || last.check().is_ok()
    }

    fn yield_item(&mut self, item: Result<Found, Refusal>) {
        self.has_yielded = true;
        self.ready.push_back(item);
    }

    fn finish(&mut self) {
        self.end_block();
        if !self.has_yielded {
            let cause = if self.has_text { Cause::NoPuzzle } else { Cause::Empty };
            self.yield_item(Err(self.stray.unwrap_or(cause.into())));
        }
    }
}

/// `#12 …` numbers a puzzle, while `# …` and `#5....1.6…` put one out of use.
fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let number = rest.split([' ', '\t', ':', ')']).next().unwrap_or_default();
    number.trim_end_matches('.').parse::<u32>().is_err()
}
