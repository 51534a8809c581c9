use std::time::Duration;

use leptos::prelude::*;
use nonet::{
    controller::{Event, Notice, Part},
    game::save::Record,
};

use super::{Shell, keep, shell::Saves};
use crate::platform::{page, schedule, storage};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// The store, made reactive, and the notices of its troubles.
pub struct Records(&'static Shell);

impl Records {
    pub(super) fn start(shell: &'static Shell) -> &'static Self {
        let retry = || {
            storage::retry_mirror();
            shell.send(Event::RetrySaving);
        };
        page::listen("pagehide", retry);
        schedule::every(RETRY_INTERVAL, retry);
        keep(Self(shell))
    }

    /// A record. Like [`read`](Self::read), it is tracked.
    pub fn get<R: Record>(&self) -> R {
        self.read(Saves::get)
    }

    pub fn update<R: Record>(&self, change: impl FnOnce(&mut R)) {
        self.write(|store| store.update(change));
    }

    /// Reads the store, and subscribes to its changes, here or in another tab.
    pub fn read<T>(&self, read: impl FnOnce(&mut Saves) -> T) -> T {
        self.0.watch(Part::Records);
        self.untracked(read)
    }

    /// Changes the store, and tells those who read it.
    pub fn write<T>(&self, write: impl FnOnce(&mut Saves) -> T) -> T {
        let result = write(&mut self.0.store.write_value());
        self.0.send(Event::RecordsChanged);
        result
    }

    /// Uses the store without subscribing or telling anyone.
    pub fn untracked<T>(&self, act: impl FnOnce(&mut Saves) -> T) -> T {
        let shell = self.0;
        // Not at once, because a memo that reads a record must not set a signal.
        schedule::soon(|| shell.send(Event::RecordsRead));
        act(&mut self.0.store.write_value())
    }

    /// Whether storage holds everything.
    pub fn is_saved(&self) -> bool {
        self.0.watch(Part::Notices).view().is_saved
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.0.watch(Part::Notices).notices().to_vec()
    }
}
