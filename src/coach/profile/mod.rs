//! What a player's games show of each technique, and what they should learn next.
//!
//! A right digit past a hard step may be a guess, or come of another technique. So nothing here
//! says that the player *used* a technique, only that they *got past* it.

mod encounter;
mod skill;
mod standing;
mod suggestion;
#[cfg(test)]
mod tests;

pub use encounter::{Encounter, GameReport, Passage};
pub use skill::{PROFILE_GAMES, Profile, Skill, TREND_GAMES, Trend};
pub use standing::{Standing, daily_mixture};
pub use suggestion::{Activity, Reason, Suggestion};
