//! Puzzles as text: codes, links, and whatever people paste.

mod code;
pub mod link;
mod refusal;

pub use code::{Code, CodeError};
pub use refusal::{Cause, Refusal};
