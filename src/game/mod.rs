//! The rules of play, and what finished games add up to.

mod action;
mod advice;
mod board;
mod clock;
mod daily;
mod date;
mod history;
mod rules;
mod state;
mod statistics;

pub use action::Action;
pub use advice::Advice;
pub use board::{Board, Colour, Square};
pub use clock::{Clock, Time};
pub use daily::DailyProgress;
pub use date::{Date, Moment};
pub use history::{Change, Event, Move, MoveKind};
pub use state::{Game, GameId, LIVES, MistakeMode, Origin, Outcome, Start};
pub use statistics::{Ending, LevelStatistics, PastGame, Statistics};

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
