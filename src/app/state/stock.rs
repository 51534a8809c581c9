use leptos::{prelude::*, task::spawn_local};
use nonet::{Level, Puzzle, jobs::Generate};

use super::{Preferences, effect, keep};
use crate::platform::{
    device,
    workers::{self, WorkerError},
};

/// The next puzzle, made ahead at the chosen level.
pub struct Stock {
    next: StoredValue<Option<(Level, Puzzle)>>,
    has_warmed_up: RwSignal<bool>,
}

impl Stock {
    pub(super) fn start(preferences: &'static Preferences) -> &'static Self {
        let stock =
            keep(Self { next: StoredValue::new(None), has_warmed_up: RwSignal::new(false) });
        let level = Memo::new(|_| preferences.get().level);
        effect(move || stock.refill(level.get()));
        stock
    }

    /// Whether the generator has answered or failed, so that other downloads will not slow it.
    pub fn has_warmed_up(&self) -> bool {
        self.has_warmed_up.get()
    }

    pub(super) fn take(&self, level: Level) -> Option<Puzzle> {
        self.next.write_value().take_if(|(ready, _)| *ready == level).map(|(_, puzzle)| puzzle)
    }

    /// A failure here is met again, and reported, when Play is pressed.
    pub(super) fn refill(&'static self, level: Level) {
        spawn_local(async move {
            if let Ok(puzzle) = Self::make(level).await {
                self.next.set_value(Some((level, puzzle)));
            }
            if !self.has_warmed_up.get_untracked() {
                self.has_warmed_up.set(true);
            }
        });
    }

    pub(super) async fn make(level: Level) -> Result<Puzzle, WorkerError> {
        workers::run(Generate { level, seed: device::random() }).await
    }
}
