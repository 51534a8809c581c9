//! The bookmark: a move that changes nothing, and marks the board to come back to.

use super::{Board, Game, MoveKind};

impl Game {
    /// Whether a bookmark is set.
    pub fn has_bookmark(&self) -> bool {
        self.undo.iter().any(|made| made.kind == MoveKind::Bookmark)
    }

    /// The board at the last bookmark that has not been undone.
    pub(super) fn bookmarked_board(&self) -> Option<Board> {
        let place = self.undo.iter().rposition(|made| made.kind == MoveKind::Bookmark)?;
        let mut board = self.board.clone();
        for made in self.undo[place..].iter().rev() {
            made.unmake(&mut board);
        }
        Some(board)
    }
}
