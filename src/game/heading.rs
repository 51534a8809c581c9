//! A finished game in brief.

use serde::{Deserialize, Serialize};

use super::{GameId, Moment, Origin, Time};
use crate::engine::Level;

/// All that a list needs of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    /// Which game it was.
    pub id: GameId,
    /// When it ended.
    pub ended_at: Moment,
    /// Its level, or `None` beyond Insane.
    pub level: Option<Level>,
    /// Where its puzzle came from.
    pub origin: Origin,
    /// Whether it was won.
    pub is_won: bool,
    /// Its clock at the end.
    pub time: Time,
    /// How many mistakes were made.
    pub mistakes: u32,
    /// How many hints were taken.
    pub hints: u32,
    /// The length of its text.
    pub bytes: usize,
}
