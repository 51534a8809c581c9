//! Making puzzles.

mod dig;
mod generator;

pub use dig::minimal;
pub use generator::{generate, givens_range};
