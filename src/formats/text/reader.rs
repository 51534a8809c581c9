//! Feeding lines to the finder, no further than the next result needs.

use std::io::{self, BufRead};

use super::{
    cells::Found,
    finder::Finder,
    syntax::{Input, Line},
};
use crate::formats::{Cause, Refusal};

/// Everything in `bytes`, as a [`Reader`] finds it.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Found, Refusal>> {
    // Reading from memory cannot fail.
    Reader::new(bytes).flatten()
}

/// Yields the puzzles of a text and the refusals, in their order, and at least one of either.
/// Its memory does not grow with the input.
pub struct Reader<R> {
    input: Input<R>,
    finder: Finder,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which is UTF-8 unless a byte order mark says that it is UTF-16.
    pub fn new(input: R) -> Self {
        Self { input: Input::new(input), finder: Finder::default(), ended: false }
    }

    fn advance(&mut self) -> io::Result<()> {
        if self.finder.read_json(&mut self.input)? {
            return Ok(());
        }
        match self.input.next_line()? {
            Some((_, Line::Binary)) if self.finder.refuse_if_first(Cause::NotText) => {
                self.ended = true;
            }
            Some((number, line)) => self.finder.read(number, &line),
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
        loop {
            if let Some(item) = self.finder.pop() {
                return Some(Ok(item));
            }
            if self.ended {
                return None;
            }
            if let Err(error) = self.advance() {
                self.ended = true;
                return Some(Err(error));
            }
        }
    }
}
