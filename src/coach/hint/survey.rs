//! What the repertoire makes of a whole position or puzzle.

use super::{SOLVER, simpler_than};
use crate::engine::{CandidateSet, Candidates, Puzzle, Step, Technique, distinct, grade};

/// Every step in `position` short of forcing, the easiest technique first.
///
/// Steps of one technique with the same effect count once. Most patterns are also chains or almost
/// locked sets, so those are left out if one earlier step makes all their removals.
pub fn available_steps(position: &Candidates) -> Vec<Step> {
    let (mut steps, mut removed) = (Vec::new(), Vec::new());
    for technique in simpler_than(Technique::ForcingChain) {
        for step in distinct(technique.steps(position)) {
            let removals: CandidateSet = step.removals().iter().copied().collect();
            if !technique.is_open_ended() || !removed.iter().any(|it| removals.is_subset(it)) {
                steps.push(step);
                removed.push(removals);
            }
        }
    }
    steps
}

/// The hardest technique that `puzzle` needs: by its grade or, beyond Insane, by the repertoire.
pub fn hardest_technique(puzzle: &Puzzle) -> Option<Technique> {
    grade(puzzle).hardest().or_else(|| {
        let mut position = Candidates::new(puzzle.givens());
        // A net always applies, so it need not be found.
        let hardest = SOLVER.take_while(|it| it != Technique::ForcingNet).advance(&mut position);
        if position.is_solved() { hardest } else { Some(Technique::ForcingNet) }
    })
}
