//! The one reader of puzzle text, for the command and the app.
//!
//! The [`reader`] cuts bytes into [`lines`] and hands them to the [`finder`], which first replaces
//! look-alike [`characters`] with plain ones. A line holds whole puzzles ([`inline`]), or is a
//! [`row`], or is prose. Rows gather in a [`block`], which reads them according to how they show an
//! empty cell: [`marked`] with a sign, as an empty field of a [`spreadsheet`], or [`spaced`].
//!
//! The [`position_reader`] also keeps the player's digits and candidates, where a [`position`] has
//! them.

mod block;
mod characters;
mod finder;
mod found;
mod inline;
mod limits;
mod lines;
mod mark;
mod marked;
mod position;
mod position_reader;
mod reader;
mod reading;
mod row;
mod spaced;
mod spreadsheet;
#[cfg(test)]
mod tests;

pub use found::Found;
pub use limits::APP_LIMIT;
pub use position::{FoundPosition, PositionError};
pub use position_reader::PositionReader;
pub use reader::{Reader, read};
