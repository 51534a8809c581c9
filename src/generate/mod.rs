//! Making puzzles.

pub mod daily;
mod dig;
mod generator;
pub mod practice;

pub use dig::minimal;
pub use generator::{generate, givens_range};
