//! Solving as a person would.

mod level;

pub use level::Level;
