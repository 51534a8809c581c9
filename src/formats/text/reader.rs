//! Feeding lines to the finder, no further than the next result needs.

use std::io::{self, BufRead};

use super::{
    Found,
    finder::Finder,
    lines::{Line, Lines},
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
    /// The input, until the first result is asked for and it becomes `lines`.
    input: Option<R>,
    lines: Option<Lines<R>>,
    finder: Finder,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, in whichever encoding it turns out to be.
    pub fn new(input: R) -> Self {
        Self { input: Some(input), lines: None, finder: Finder::default(), ended: false }
    }

    fn advance(&mut self) -> io::Result<()> {
        if let Some(input) = self.input.take() {
            self.lines = Some(Lines::new(input)?);
        }
        match self.lines.as_mut().map_or(Ok(None), Lines::next)? {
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
