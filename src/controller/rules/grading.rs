//! The level of a game from a link, which follows its start, as the grader downloads after the board.
//!
//! Until then the game has no level, like one beyond the techniques. So each visit has every such
//! game graded that is unfinished or was finished last, which also mends one whose grade never came.
//! A puzzle of another kind is graded before its game starts.

use super::Controller;
use crate::{
    controller::{Effect, Errand, Job, Part, WorkerError},
    engine::{Level, Puzzle},
    game::{Origin, Start, save::Store},
};

#[derive(Default)]
pub(super) struct Grading {
    under_way: Option<Puzzle>,
    /// The puzzles that have turned out to have no level.
    beyond: Vec<Puzzle>,
}

impl Controller {
    /// Whether the game that began at `start` has no level only because that is yet to be found.
    pub fn awaits_grade(&self, start: &Start) -> bool {
        (start.origin, start.level) == (Origin::Opened, None)
            && start.puzzle.rules().is_classic()
            && !self.grading.beyond.contains(&start.puzzle)
    }

    /// Looks whenever the records change, so a failure is tried again when the game ends.
    pub(super) fn grade_if_due(&mut self, store: &mut Store) {
        if self.grading.under_way.is_some() || !self.update.changed.contains(&Part::Records) {
            return;
        }
        let shown = self.game().map(|game| *game.start());
        let mut starts = shown.into_iter().chain(store.recent_starts());
        if let Some(Start { puzzle, .. }) = starts.find(|start| self.awaits_grade(start)) {
            self.grading.under_way = Some(puzzle);
            self.emit(Effect::Ask(Errand::Grading, Job::FindLevel(*puzzle.givens())));
        }
    }

    pub(super) fn take_grade(
        &mut self,
        answer: Result<Option<Level>, WorkerError>,
        store: &mut Store,
    ) {
        let (Some(puzzle), Ok(level)) = (self.grading.under_way.take(), answer) else { return };
        match level {
            Some(level) => {
                self.amend(puzzle.clues(), &|game| game.mark_level(level), store);
                // A daily puzzle is looked for by its level.
                self.play.has_sought_dailies = false;
            }
            None => self.grading.beyond.push(puzzle),
        }
        self.touch(Part::Records);
    }
}
