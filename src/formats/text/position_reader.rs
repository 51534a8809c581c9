//! Reading positions. Whatever is not written as one goes to the finder, as a puzzle at its start.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
    iter, mem,
};

use super::{
    cells::{FoundPosition, PositionError, characters, position::pencil_marks},
    finder::Finder,
    syntax::{Input, Line},
};
use crate::engine::DigitSet;

/// A grid with a rule around every row has fewer lines than this.
const MOST_HELD_LINES: usize = 20;

type Item = Result<FoundPosition, PositionError>;

/// Yields the positions of a text and the refusals, in their order, and at least one of either.
pub struct PositionReader<R> {
    input: Input<R>,
    sorter: Sorter,
    ended: bool,
}

impl<R: BufRead> PositionReader<R> {
    /// A reader of `input`, which is UTF-8 unless a byte order mark says that it is UTF-16.
    pub fn new(input: R) -> Self {
        Self { input: Input::new(input), sorter: Sorter::default(), ended: false }
    }

    fn advance(&mut self) -> io::Result<()> {
        let sorter = &mut self.sorter;
        if !(sorter.held.is_empty() && sorter.finder.read_json(&mut self.input)?) {
            match self.input.next_line()? {
                Some((number, Line::Text(text))) => sorter.read_line(number, text),
                Some((number, line)) => {
                    sorter.release();
                    sorter.finder.read(number, &line);
                    self.ended = matches!(line, Line::Binary);
                }
                None => {
                    sorter.finish();
                    self.ended = true;
                }
            }
        }
        sorter.collect();
        Ok(())
    }
}

impl<R: BufRead> Iterator for PositionReader<R> {
    type Item = io::Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.sorter.ready.is_empty() && !self.ended {
            if let Err(error) = self.advance() {
                self.ended = true;
                return Some(Err(error));
            }
        }
        self.sorter.ready.pop_front().map(Ok)
    }
}

#[derive(Default)]
struct Sorter {
    finder: Finder,
    /// The lines of what may turn out to be a grid of pencil marks, and its marks so far.
    held: Vec<(usize, String)>,
    marks: Vec<DigitSet>,
    ready: VecDeque<Item>,
    has_added: bool,
}

impl Sorter {
    fn read_line(&mut self, number: usize, text: &str) {
        let plain = characters::plain(text);
        if let Some(item) = FoundPosition::from_hodoku(number, &plain) {
            return self.add(item);
        }
        let row = pencil_marks(&plain);
        // A blank line within a band ends a grid that was cut short, unless every row has one.
        let is_spaced = self.marks.len() == 9 || self.held.iter().any(|it| it.1.trim().is_empty());
        let is_gap = plain.trim().is_empty() && !self.marks.len().is_multiple_of(27) && !is_spaced;
        let is_rule = !self.held.is_empty() && !plain.contains(char::is_alphanumeric) && !is_gap;
        let belongs = row.is_some() || is_rule;
        self.held.push((number, text.to_owned()));
        self.marks.extend(row.into_iter().flatten());
        if let Some(position) = FoundPosition::from_pencil_marks(self.held[0].0, &self.marks) {
            self.held.clear();
            self.finder.flush();
            // Some programs put the givens above the marks: that is one position, and not two.
            let mut before: Vec<_> = iter::from_fn(|| self.finder.pop()).collect();
            before.pop_if(|it| it.is_ok_and(|it| position.digits.givens.extends(&it.givens)));
            self.ready.extend(before.into_iter().map(|it| Ok(it?.into())));
            self.add(Ok(position));
        } else if !belongs || self.marks.len() >= 81 || self.held.len() >= MOST_HELD_LINES {
            self.release();
        }
    }

    /// Adds a result of its own, after all that came before.
    fn add(&mut self, item: Item) {
        self.release();
        self.finder.flush();
        self.collect();
        self.ready.push_back(item);
        self.has_added = true;
    }

    fn finish(&mut self) {
        self.release();
        if self.has_added {
            self.finder.flush();
        } else {
            self.finder.finish();
        }
    }

    /// Hands the held lines to the finder.
    fn release(&mut self) {
        self.marks.clear();
        for (number, text) in mem::take(&mut self.held) {
            self.finder.read_line(number, &text);
        }
    }

    fn collect(&mut self) {
        self.ready.extend(iter::from_fn(|| self.finder.pop()).map(|it| Ok(it?.into())));
    }
}
