//! The tests that span several parts of the coach.

mod explanations;
mod lists;
