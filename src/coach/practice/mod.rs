//! Exercises: positions in which one technique is the simplest step available.

mod exercise;
mod own_stalls;
mod progress;
mod search;
mod task;
mod techniques;
#[cfg(test)]
mod tests;
mod verdict;
mod whole_puzzle;

pub use exercise::Exercise;
pub use own_stalls::{OwnStall, OwnStalls};
pub use progress::{DAILY_EXERCISES, PracticeProgress};
pub use search::rare_table;
pub use task::{Feedback, Source, Task};
pub use techniques::{JUDGED, PRACTISED};
pub use verdict::{Fault, Verdict};
pub use whole_puzzle::whole_puzzle;
