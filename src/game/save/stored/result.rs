//! A result, with what the store knows about it.

use serde::{Deserialize, Serialize};

use super::{GameKey, SavedGame};
use crate::game::{Ending, GameResult, Id};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredResult {
    pub game: GameResult,
    /// The id of its [trail](SavedGame::trail).
    pub state: Id,
    /// That trail, unless the game was won, which ends every copy of it.
    pub trail: String,
    /// Sorts the results by their ends, also where the system's clock was set back.
    pub order: i64,
    /// Whether the player has yet to reset the statistics that it is in.
    pub is_counted: bool,
    /// Whether its moves are kept, which makes it one of the past games.
    pub has_moves: bool,
}

impl StoredResult {
    pub fn new(game: GameResult, trail: &str, order: i64) -> Self {
        Self {
            game,
            state: Id::of(trail.as_bytes()),
            trail: if game.ending.is_win() { "" } else { trail }.to_owned(),
            order,
            is_counted: true,
            has_moves: game.ending != Ending::Abandoned,
        }
    }

    pub const fn key(&self) -> GameKey {
        GameKey { id: self.game.id, state: self.state }
    }

    /// Whether nothing is left to play in this copy of its game.
    ///
    /// A game that was abandoned on one device may still be on the board of another. So that copy
    /// stays, unless the abandoned one had come further.
    pub fn ends(&self, copy: &SavedGame) -> bool {
        let is_same = self.game.ending == Ending::Abandoned && self.trail == copy.trail;
        self.game.ending.is_win() || self.trail.starts_with(&copy.trail) && !is_same
    }
}
