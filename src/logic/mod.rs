//! Solving as a person would.

mod candidates;
mod level;
mod pattern;
mod step;
mod technique;

pub use candidates::Candidates;
pub use level::Level;
pub use pattern::{ColouringRule, Link, Pattern, Witness};
pub use step::Step;
pub use technique::Technique;
