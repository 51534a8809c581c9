//! The next puzzle, made ahead so that Play need not wait.
//!
//! Any puzzle of the level comes first. One with the technique whose turn it is takes its place,
//! if the search finds that before Play is pressed.

use leptos::prelude::*;
use nonet::{
    Level, Puzzle,
    engine::TRIES_PER_TURN,
    game::Statistics,
    workers::{Generate, TryTurn},
};

use super::{Preferences, Records, Watch, effect, keep, set_if_changed};
use crate::platform::{device, workers::JobSlot};

/// A puzzle at the chosen level, once the generator has made it.
pub struct NextPuzzle {
    records: &'static Records,
    ready: StoredValue<Option<(Level, Puzzle)>>,
    slot: JobSlot,
    has_warmed_up: RwSignal<bool>,
}

impl NextPuzzle {
    pub(super) fn start(
        records: &'static Records,
        preferences: &'static Preferences,
    ) -> &'static Self {
        let next = keep(Self {
            records,
            ready: StoredValue::new(None),
            slot: JobSlot::new(),
            has_warmed_up: RwSignal::new(false),
        });
        let level = Memo::new(|_| preferences.get().level);
        effect(move || next.prepare(level.get()));
        next
    }

    /// Whether the generator has answered or failed, so that other downloads will not slow it.
    pub fn has_warmed_up(&self) -> bool {
        self.has_warmed_up.current()
    }

    pub(super) fn take(&self, level: Level) -> Option<Puzzle> {
        let (_, puzzle) = self.ready.write_value().take_if(|(ready, _)| *ready == level)?;
        // The turn is used up, so a search for it has nothing left to find.
        self.slot.cancel();
        Some(puzzle)
    }

    /// A failure here is met again, and reported, when Play is pressed.
    pub(super) fn prepare(&'static self, level: Level) {
        self.slot.ask(&Generate { level, seed: device::random() }, move |answer| {
            self.ready.set_value(answer.ok().map(|puzzle| (level, puzzle)));
            set_if_changed(self.has_warmed_up, true);
            if answer.is_ok() {
                self.search(level, self.games_begun(level), TRIES_PER_TURN);
            }
        });
    }

    /// Each try is a job of its own, so that the worker's other jobs get in between.
    fn search(&'static self, level: Level, turn: u32, tries: u32) {
        let job = TryTurn { level, turn, seed: device::random() };
        self.slot.ask(&job, move |answer| match answer {
            Ok(Some(puzzle)) => self.ready.set_value(Some((level, puzzle))),
            Ok(None) if tries > 1 => self.search(level, turn, tries - 1),
            // The puzzle that is ready will serve.
            Ok(None) | Err(_) => {}
        });
    }

    /// It comes from the saves, so that the rotation goes on across visits and tabs.
    fn games_begun(&self, level: Level) -> u32 {
        self.records.untracked(|store| {
            let counted = store.get::<Statistics>().level(level);
            // An unfinished game is counted only once the next has begun.
            let unfinished =
                store.generated_game().filter(|game| game.start().level == Some(level));
            counted.wins.wrapping_add(counted.losses).wrapping_add(unfinished.is_some().into())
        })
    }
}
