//! A link between two candidates.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Candidate, Cell, Digit},
    game::{self, LinkKind},
};

/// The cell and the digit of each end, and then 1 if it is strong or 0 if it is weak.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Link([u8; 5]);

impl From<game::Link> for Link {
    fn from(link: game::Link) -> Self {
        let [[a, b], [c, d]] = link.ends().map(|end| [end.cell.index() as u8, end.digit.get()]);
        Self([a, b, c, d, (link.kind() == LinkKind::Strong).into()])
    }
}

impl Link {
    /// The link in play, unless a number is out of range.
    pub fn load(self) -> Option<game::Link> {
        let end = |cell: u8, digit| {
            Some(Candidate { cell: Cell::new(cell.into())?, digit: Digit::new(digit)? })
        };
        let Self([a, b, c, d, strength]) = self;
        let kind = *[LinkKind::Weak, LinkKind::Strong].get(usize::from(strength))?;
        game::Link::new(end(a, b)?, end(c, d)?, kind)
    }
}
