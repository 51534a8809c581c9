//! The one reader of puzzle text, for the command and the app.
//!
//! The [`reader`] cuts bytes into [`lines`] and hands them to the [`finder`], which offers them to
//! the readers in turn and gathers their [`results`].
//!
//! 1. Lines in [`brackets`] are read as arrays and objects. If they hold no puzzle, they go on.
//! 2. Look-alike [`characters`] become plain ones, and a [`wrapped`] code becomes one line.
//! 3. [`sections`] and [`documents`] take the lines of files that have a structure of their own.
//! 4. A line holds whole puzzles ([`inline`]): as cells, as [`codes`], in an [`address`] or in the
//!    encodings of other [`programs`]. Or else it is a [`row`], perhaps with a [`remark`], or prose.
//! 5. Rows gather in a [`block`], which reads them according to how they show an empty cell:
//!    [`marked`] with a sign, as an empty field of a [`spreadsheet`], or [`spaced`].
//!
//! Keys and labels tell a solution or the player's work by their [`names`].
//! The [`position_reader`] takes the player's digits and candidates as part of a [`position`].

mod address;
mod block;
mod brackets;
mod characters;
mod codes;
mod documents;
mod draft;
mod finder;
mod found;
mod inline;
mod limits;
mod lines;
mod mark;
mod marked;
mod markup;
mod names;
mod pencil;
mod position;
mod position_reader;
mod programs;
mod reader;
mod reading;
mod remark;
mod results;
mod row;
mod sections;
mod spaced;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;
mod wrapped;

pub use found::Found;
pub use limits::APP_LIMIT;
pub use position::{FoundPosition, PositionError};
pub use position_reader::PositionReader;
pub use reader::{Reader, read};
