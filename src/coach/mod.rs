//! Teaching: the first game, hints, lessons, practice, the review and the player's profile, and the
//! drawings that they share.
//!
//! Everything here gives plain data in the player's language, which a worker can send to the page.

mod board;
pub mod drawing;
pub mod first_game;
pub mod hint;
pub mod lessons;
pub mod placement;
pub mod practice;
pub mod profile;
pub mod review;
mod script;
pub mod study;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
