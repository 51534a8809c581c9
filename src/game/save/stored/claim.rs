use serde::{Deserialize, Serialize};

use crate::game::Moment;

/// What the player, or their placement, last said of a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// Whether they know it.
    pub is_known: bool,
    /// Whether a placement said so, which the next placement may take back.
    pub is_placed: bool,
    /// When that was said. In a merge, the later stays.
    pub at: Moment,
}
