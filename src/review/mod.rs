//! What a finished game's timeline tells: its progress, its stalls and its first wrong entry.
//!
//! A *frame* is the board after so many events: frame 0 has only the givens.

mod analysis;
mod chart;
mod report;
#[cfg(test)]
mod tests;

pub use chart::{CHART_HEIGHT, CHART_WIDTH};
pub use report::{Finding, Frame, Mark, Review};

use crate::game::{Board, Game};

/// The board of `game` at `frame`.
pub fn board_at(game: &Game, frame: usize) -> Board {
    let mut board = Board::new(game.puzzle().givens());
    game.timeline().iter().take(frame).for_each(|event| event.what.make(&mut board));
    board
}
