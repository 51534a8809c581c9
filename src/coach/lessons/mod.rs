//! Lessons as their pages show them: boards, drawings and finished sentences.

pub(super) mod examples;
mod icon;
mod lesson;
mod syllabus;
#[cfg(test)]
mod tests;
mod text;

pub use icon::IconPaths;
pub use lesson::{Lesson, Stage};
pub use syllabus::{SYLLABUS, chapter, next_lesson, summaries};
