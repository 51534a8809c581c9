//! The next puzzle, made ahead so that Play need not wait.
//!
//! Any puzzle of the level comes first. One with the technique whose turn it is takes its place,
//! if the search finds that before Play is pressed.

use super::Controller;
use crate::{
    controller::{Effect, Errand, Job, WorkerError},
    engine::{Level, Puzzle, TRIES_PER_TURN},
    game::save::Store,
};

#[derive(Default)]
pub(super) struct NextPuzzle {
    /// The level that the player had last chosen.
    chosen: Option<Level>,
    ready: Option<(Level, Puzzle)>,
    /// The turn that is sought, and how many more tries it gets.
    turn: u32,
    tries_left: u32,
    pub has_warmed_up: bool,
}

impl Controller {
    pub(super) fn prepare_chosen_level(&mut self) {
        let level = self.settings.level;
        if self.next_puzzle.chosen.replace(level) != Some(level) {
            self.prepare(level);
        }
    }

    pub(super) fn prepare(&mut self, level: Level) {
        self.emit(Effect::Ask(Errand::NextPuzzle, Job::Generate(level)));
    }

    pub(super) fn take_next_puzzle(&mut self, level: Level) -> Option<Puzzle> {
        let (_, puzzle) = self.next_puzzle.ready.take_if(|(ready, _)| *ready == level)?;
        // The turn is used up, so a search for it has nothing left to find.
        self.emit(Effect::Cancel(Errand::NextPuzzle));
        Some(puzzle)
    }

    /// A failure to make one is met again, and reported, when Play is pressed.
    pub(super) fn take_prepared(&mut self, level: Level, puzzle: Option<Puzzle>, store: &Store) {
        let next = &mut self.next_puzzle;
        (next.ready, next.has_warmed_up) = (puzzle.map(|puzzle| (level, puzzle)), true);
        if puzzle.is_some() {
            // It comes from the saves, so that the rotation goes on across visits and tabs.
            (next.turn, next.tries_left) = (store.games_begun(level) as u32, TRIES_PER_TURN);
            self.try_turn(level);
        }
    }

    pub(super) fn take_try(&mut self, found: Result<Option<Puzzle>, WorkerError>) {
        let Some((level, ready)) = &mut self.next_puzzle.ready else { return };
        match (*level, found) {
            (_, Ok(Some(puzzle))) => *ready = puzzle,
            (level, Ok(None)) if self.next_puzzle.tries_left > 0 => self.try_turn(level),
            // The puzzle that is ready will serve.
            _ => {}
        }
    }

    /// Each try is a job of its own, so that the worker's other jobs get in between.
    fn try_turn(&mut self, level: Level) {
        self.next_puzzle.tries_left -= 1;
        let job = Job::TryTurn { level, turn: self.next_puzzle.turn };
        self.emit(Effect::Ask(Errand::NextPuzzle, job));
    }
}
