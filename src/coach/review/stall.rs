//! A game as the times between one new digit and the next, each with the step that it called for.

use std::ops::Range;

use super::progress::{Point, progress};
use crate::{
    coach::hint::Obstacle,
    engine::{Candidate, Candidates, Cell, Grid},
    game::{Board, Game, Time},
};

/// A time in which the player came no further.
pub struct Stall {
    pub from: Time,
    pub to: Time,
    /// Its events in the timeline. The first follows the frame of the same number.
    pub events: Range<usize>,
    /// The givens and all the digits found before it.
    pub digits: Grid,
    /// What had to be seen to get past it, unless every digit had been found once already.
    pub obstacle: Option<Obstacle>,
    /// How many wrong digits were on the board for most of it.
    pub wrong_digits: usize,
    /// Whether it ended with a new digit, and not with the loss of the game.
    pub is_passed: bool,
}

impl Stall {
    /// Every stall of `game` in order, however short.
    ///
    /// They are worked out from the digits found and not from the notes, so that a move which is
    /// taken back changes none of them.
    pub fn all(game: &Game) -> Vec<Self> {
        let (points, givens) = (progress(game), game.puzzle().givens());
        let (mut position, mut board) = (Candidates::new(givens), Board::new(givens));
        let (mut stalls, mut start) = (Vec::new(), 0);
        for (event, end) in game.timeline().iter().zip(1..) {
            event.what.make(&mut board);
            let new = points[end].found - points[start].found;
            if new.is_empty() && end < game.timeline().len() {
                continue;
            }
            let (digits, obstacle) = (*position.grid(), Obstacle::find(&position));
            // A player who went on elsewhere may not have seen these steps, and still needs them.
            if let Some(taken) = obstacle.as_ref().filter(|it| it.freed_cells().intersects(new)) {
                position = taken.cleared.clone();
            }
            for cell in position.open() {
                let Some(digit) = game.puzzle().solution()[cell] else { continue };
                if new.contains(cell) {
                    position.place(Candidate { cell, digit });
                }
                for digit in board[cell].ruled_out.without(digit) {
                    position.remove(Candidate { cell, digit });
                }
            }
            stalls.push(Self {
                from: points[start].at,
                to: points[end].at,
                events: start..end,
                digits,
                obstacle,
                wrong_digits: lasting_wrong_digits(&points[start..=end]),
                is_passed: !new.is_empty(),
            });
            start = end;
        }
        stalls
    }

    pub const fn length(&self) -> Time {
        self.to.since(self.from)
    }
}

/// How many cells were wrong for more than half the time that `points` span.
fn lasting_wrong_digits(points: &[Point]) -> usize {
    let balance = |cell: Cell| {
        let signed = |pair: &[Point]| {
            let millis = i64::from(pair[1].at.since(pair[0].at).millis());
            if pair[0].wrong.contains(cell) { millis } else { -millis }
        };
        points.windows(2).map(signed).sum::<i64>()
    };
    Cell::all().filter(|&cell| balance(cell) > 0).count()
}
