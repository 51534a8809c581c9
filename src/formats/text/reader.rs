//! Feeding lines to the finder, no further than the next result needs.

use std::io::{self, BufRead};

use super::{
    cells::{Found, FoundPosition, PositionError},
    finder::Finder,
    results::Entry,
    syntax::Input,
};
use crate::formats::Refusal;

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
    goes_on: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which is UTF-8 unless a byte order mark says that it is UTF-16.
    pub fn new(input: R) -> Self {
        Self { input: Input::new(input), finder: Finder::default(), goes_on: true }
    }

    fn next_entry(&mut self) -> Option<io::Result<Entry>> {
        loop {
            let entry = self.finder.pop();
            if entry.is_some() || !self.goes_on {
                return entry.map(Ok);
            }
            let outcome = self.finder.advance(&mut self.input);
            self.goes_on = matches!(outcome, Ok(true));
            if let Err(error) = outcome {
                return Some(Err(error));
            }
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Result<Found, Refusal>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_entry()?.map(|entry| Ok(entry?.digits)))
    }
}

/// Yields positions as a [`Reader`] does puzzles. Any other puzzle is the position at its start.
pub struct PositionReader<R>(Reader<R>);

impl<R: BufRead> PositionReader<R> {
    /// A reader of `input`, which is UTF-8 unless a byte order mark says that it is UTF-16.
    pub fn new(input: R) -> Self {
        Self(Reader { finder: Finder::of_positions(), ..Reader::new(input) })
    }
}

impl<R: BufRead> Iterator for PositionReader<R> {
    type Item = io::Result<Result<FoundPosition, PositionError>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.0.next_entry()?.map(|entry| Ok(entry?)))
    }
}
