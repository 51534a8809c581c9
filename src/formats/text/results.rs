//! The results in their order, without the grids that are only another state of a puzzle.

use std::collections::VecDeque;

use super::cells::{Draft, Found, Reading};
use crate::{
    engine::{CellSet, Grid, Puzzle},
    formats::{Cause, Refusal},
};

/// The most lines from a label down to the first row of its grid, with a gap and a frame between.
const LABEL_REACH: usize = 3;

#[derive(Default)]
pub struct Results {
    ready: VecDeque<Result<Found, Refusal>>,
    /// The last puzzle and its line. A later grid that extends it is somebody's progress.
    last: Option<(usize, Grid)>,
    /// Whether the last result waits for what follows it.
    is_holding: bool,
    /// The last line that spoke of a solution.
    label: Option<usize>,
    stray: Option<Refusal>,
    has_yielded: bool,
}

impl Results {
    /// Takes the earliest result that is ready.
    pub fn pop(&mut self) -> Option<Result<Found, Refusal>> {
        if self.ready.len() > usize::from(self.is_holding) { self.ready.pop_front() } else { None }
    }

    pub const fn has_yielded(&self) -> bool {
        self.has_yielded
    }

    /// Keeps the last result back until the next: a puzzle for its progress, or a full grid in
    /// case the next is its puzzle.
    pub fn hold(&mut self) {
        self.is_holding = !self.ready.is_empty();
    }

    /// Makes a full grid on this line, or in rows just under it, wait in case its puzzle is next.
    pub const fn expect_solution(&mut self, line: usize) {
        self.label = Some(line);
    }

    pub const fn release(&mut self) {
        self.is_holding = false;
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.push(Err(refusal));
    }

    pub fn take(&mut self, reading: Reading, is_inline: bool) {
        match reading {
            Reading::Cells(line, draft) if self.is_progress(line, &draft.grid, is_inline) => {
                self.add_progress(&draft);
            }
            Reading::Cells(line, Draft { flaw: Some(cause), .. }) => self.refuse(cause.at(line)),
            Reading::Cells(line, Draft { grid: givens, progress, flaw: None }) => {
                let solves = |it: &Found| is_full(&it.givens) && it.givens.extends(&givens);
                if self.is_holding {
                    self.ready.pop_back_if(|held| held.as_ref().is_ok_and(solves));
                }
                self.last = Some((line, givens));
                self.push(Ok(Found { line, givens, progress }));
                let reach = if is_inline { 0 } else { LABEL_REACH };
                let is_labelled = self.label.is_some_and(|it| (it..=it + reach).contains(&line));
                self.is_holding = is_labelled && is_full(&givens);
            }
            Reading::Refused(refusal) => self.refuse(refusal),
            Reading::Stray(refusal) => self.stray = self.stray.or(Some(refusal)),
        }
    }

    /// Gives the last puzzle the player's work in `later`, unless it has been handed on.
    pub fn add_progress(&mut self, later: &Draft) {
        if let Some(Ok(found)) = self.ready.back_mut() {
            found.progress = later.as_progress(&found.givens, found.progress);
        }
    }

    /// Ends the input. If it gave no result, this gives the likeliest reason, or else `cause`.
    pub fn finish(&mut self, cause: Cause) {
        if !self.has_yielded {
            self.refuse(self.stray.unwrap_or(cause.into()));
        }
    }

    /// Whether `grid` is the last puzzle again, partly or wholly solved.
    fn is_progress(&self, line: usize, grid: &Grid, is_inline: bool) -> bool {
        let Some((last_line, last)) = &self.last else { return false };
        if grid == last {
            // A list may name a puzzle twice, and then expects two answers.
            return !is_inline || line == *last_line;
        }
        // If the last grid was no puzzle, say all blank, a real puzzle may extend it by chance.
        grid.extends(last) && (is_full(grid) || Puzzle::new(*last).is_ok())
    }

    fn push(&mut self, item: Result<Found, Refusal>) {
        (self.has_yielded, self.is_holding) = (true, false);
        self.ready.push_back(item);
    }
}

fn is_full(grid: &Grid) -> bool {
    grid.filled() == CellSet::ALL
}
