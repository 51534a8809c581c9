//! Lessons and exercises as the pages show them: boards, drawings and finished sentences.

mod emblem;
mod examples;
mod lesson;
mod task;
#[cfg(test)]
mod tests;

pub use emblem::Emblem;
pub use lesson::{Lesson, Stage};
pub use task::{Feedback, Task};

use crate::{
    game::Board,
    logic::{Candidates, Technique},
};

/// The board on which `technique` is looked for. Singles are taught without notes, which would
/// give a naked single away, and which a beginner does not keep.
fn board_for(technique: Technique, position: &Candidates) -> Board {
    let mut board = Board::new(position.grid());
    if !technique.is_single() {
        position.open().iter().for_each(|cell| board[cell].notes = position.digits(cell));
    }
    board
}
