//! The rules of play, and what finished games add up to.

mod action;
mod advice;
mod board;
mod bookmark;
mod chain_check;
mod check;
mod clock;
mod colour;
pub mod daily;
mod date;
mod ending;
pub mod eviction;
mod heading;
mod history;
pub mod input;
mod language;
mod link;
mod notation;
mod pencil_marks;
mod rules;
pub mod save;
mod settings;
mod state;
mod statistics;

pub use action::Action;
pub use advice::Advice;
pub use board::{Board, Marks, Square};
pub use chain_check::{ChainVerdict, Flaw};
pub use check::Checked;
pub use clock::{Clock, Time};
pub use colour::{Colour, Colours, NoteColours};
pub use daily::DailyProgress;
pub use date::{Date, Moment};
pub use history::{Change, Event, Move, MoveKind};
pub use language::Language;
pub use link::{Link, LinkKind, MAX_LINKS};
pub use settings::{Settings, Theme};
pub use state::{Game, GameId, LIVES, MistakeMode, Origin, Outcome, Start};
pub use statistics::{Ending, LevelStatistics, PastGame, Statistics};

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
