//! Solving as a person would.

mod candidates;
mod grade;
pub mod hint;
mod level;
mod pattern;
pub mod premises;
#[cfg(test)]
pub(crate) mod samples;
mod step;
mod technique;
mod techniques;

pub use candidates::Candidates;
pub use grade::{Grade, grade, steps};
pub use level::Level;
pub use pattern::{ColouringRule, Link, Pattern, Witness};
pub use step::Step;
pub use technique::Technique;
