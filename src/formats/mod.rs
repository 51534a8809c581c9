//! Puzzles as text: codes, links, and whatever people paste.

mod code;
pub mod link;
mod refusal;
mod text;

pub use code::{Code, CodeError};
pub use refusal::{Cause, Refusal};
pub use text::{APP_LIMIT, Found, Reader, read};
