//! Checking the player's digits against the solution, when they ask.

use super::Game;

/// What a check finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checked {
    /// The player has entered no digit, so the check tells nothing and is no hint.
    Nothing,
    /// Every digit is right.
    Right,
    /// So many are wrong.
    Wrong(usize),
}

impl Game {
    /// Whether the digits so far are right.
    pub fn check(&self) -> Checked {
        match (self.progress(), self.wrong_cells_of(&self.board).len()) {
            ((0, _), _) => Checked::Nothing,
            (_, 0) => Checked::Right,
            (_, wrong) => Checked::Wrong(wrong),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Origin, testing::*};

    #[test]
    fn it_finds_wrong_digits_that_repeat_nothing_and_ignores_notes() {
        let mut game = game(1, Origin::Generated);
        let found = [Action::FillNotes, enter(2, 4), enter(3, 2), enter(6, 1)].map(|action| {
            game.apply(&action);
            game.check()
        });
        assert_eq!(found, [Checked::Nothing, Checked::Right, Checked::Wrong(1), Checked::Wrong(2)]);
    }
}
