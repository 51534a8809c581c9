//! The search for each technique, one file per family. Each lazily yields all its steps.

mod chains;
mod colouring;
mod fish;
mod locked;
mod matching;
pub(super) mod singles;
mod subsets;
mod wings;

use super::{Candidates, Step, Technique};

/// What a search that serves several techniques is to find.
#[derive(Clone, Copy)]
struct Quarry {
    technique: Technique,
    /// The size of the pattern.
    size: usize,
    /// Whether the simpler techniques are known to have no step.
    is_simplest: bool,
}

/// Makes both lookups from one table, so that the grader's needs no box.
macro_rules! searches {
    ($($technique:ident => $search:path $([$size:literal])?,)*) => {
        impl Technique {
            /// Every step of this technique that makes progress in `position`.
            #[doc(hidden)]
            pub fn steps(self, position: &Candidates) -> Box<dyn Iterator<Item = Step> + '_> {
                let quarry = |size| Quarry { technique: self, size, is_simplest: false };
                match self {
                    $(Self::$technique => Box::new($search(position $(, quarry($size))?)),)*
                }
            }

            /// The first of [`steps`](Self::steps), in a position where no simpler technique has
            /// any. It does not look where a step would imply a simpler one.
            #[doc(hidden)]
            pub fn step_after_simpler(self, position: &Candidates) -> Option<Step> {
                let quarry = |size| Quarry { technique: self, size, is_simplest: true };
                // Unlike `next`, `find` runs nested iterators as plain nested loops.
                match self {
                    $(Self::$technique => $search(position $(, quarry($size))?).find(|_| true),)*
                }
            }
        }
    };
}

// A number is the size of the pattern, where one search serves several techniques.
searches! {
    HiddenSingle => singles::hidden,
    NakedSingle => singles::naked,
    Pointing => locked::pointing,
    Claiming => locked::claiming,
    NakedPair => subsets::naked[2],
    HiddenPair => subsets::hidden[2],
    NakedTriple => subsets::naked[3],
    HiddenTriple => subsets::hidden[3],
    XWing => fish::fish[2],
    XyWing => wings::wings[2],
    XyzWing => wings::wings[3],
    Swordfish => fish::fish[3],
    NakedQuad => subsets::naked[4],
    HiddenQuad => subsets::hidden[4],
    SimpleColouring => colouring::simple,
    XyChain => chains::xy,
}

#[cfg(test)]
mod tests;
