//! The first game: the rule, three moves, notes and a hint, on the board of a real Easy puzzle.

mod card;
mod progress;
mod script;

pub use card::{Card, Cue};
pub use progress::{FirstGame, Reply};
pub use script::Stage;

#[cfg(test)]
mod tests;
