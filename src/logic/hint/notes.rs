//! What a player's notes can and cannot tell.
//!
//! A digit that is missing from a cell's notes may have been ruled out, removed by mistake or
//! never written. So notes prove nothing: they only show which deductions are already made.

use super::Sheet;
use crate::{
    grid::{Candidate, Cell, CellSet, Grid},
    logic::{Candidates, Pattern, Step, Technique},
};

impl Sheet {
    /// The cells that have at least `count` notes.
    fn noted(&self, count: usize) -> CellSet {
        Cell::all().filter(|cell| self.notes[cell.index()].len() >= count).collect()
    }

    /// Removes the candidates that the notes lack and a technique rules out, so that no hint
    /// tells players what they have worked out for themselves.
    pub(super) fn credit_own_work(&self, position: &mut Candidates) {
        let noted = self.noted(1);
        // Unless notes are kept everywhere, a lone one is a jotting that shows no pattern.
        let studied = if position.open().is_subset(noted) { noted } else { self.noted(2) };
        let is_crossed_off = |removal: &&Candidate| {
            noted.contains(removal.cell)
                && !self.notes[removal.cell.index()].contains(removal.digit)
        };
        let done = |step: Step| {
            let removals: Vec<_> = step.removals().iter().filter(is_crossed_off).copied().collect();
            // Without notes in the pattern's cells, the player is unlikely to have seen it.
            (!removals.is_empty() && step.pattern().cells().is_subset(studied)).then_some(removals)
        };
        let removers = Technique::ALL.into_iter().filter(|it| !it.is_single());
        while let Some(removals) =
            removers.clone().find_map(|technique| technique.steps(position).find_map(done))
        {
            removals.into_iter().for_each(|removal| position.remove(removal));
        }
    }

    /// The cells whose candidates `step` reads or changes, and whose notes lack the true digit.
    pub(super) fn lost_notes(
        &self,
        position: &Candidates,
        step: &Step,
        solution: &Grid,
    ) -> CellSet {
        let noted = self.noted(1);
        // A hidden single is found without notes. Only a house full of them can hide it.
        if let Pattern::HiddenSingle { house, .. } = step.pattern()
            && !(house.cells() & position.open()).is_subset(noted)
        {
            return CellSet::EMPTY;
        }
        let has_lost = |&cell: &Cell| {
            solution[cell].is_some_and(|digit| !self.notes[cell.index()].contains(digit))
        };
        ((step.pattern().trimmed().cells() | step.losers()) & noted)
            .iter()
            .filter(has_lost)
            .collect()
    }
}
