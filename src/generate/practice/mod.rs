//! Exercises: positions in which one technique is the simplest step available.

mod exercise;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

pub use exercise::Exercise;
pub use search::rare_table;
pub use verdict::{Fault, Verdict};
