//! What a hint has shown, as the timeline keeps it.

use serde::{Deserialize, Serialize};

use crate::engine::Technique;

/// Anything that counts as a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// The next step, which was of this technique.
    Step(Technique),
    /// That digits were wrong or notes were missing.
    Repair,
    /// Whether the digits were right.
    Check,
    /// What the player's own chain removed.
    Chain,
    /// The whole solution, or all the steps in a position.
    Solution,
}
