use std::time::Duration;

use leptos::prelude::*;
use nonet::game::save::{Record, Store, Unreadable};

use super::{Watch, keep};
use crate::platform::{
    page,
    storage::{self, BrowserStorage},
};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// Something about their saves that the player should know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    Unreadable(Unreadable),
    GameGone,
}

/// The store, made reactive, and the notices of its troubles.
pub struct Records {
    store: StoredValue<Store<BrowserStorage>>,
    /// Fires when a record changes, here or in another tab. Moves are too frequent to fire it.
    changed: Trigger,
    is_saved: RwSignal<bool>,
    notices: RwSignal<Vec<Notice>>,
}

impl Records {
    pub(super) fn start(storage: BrowserStorage) -> &'static Self {
        let records = keep(Self {
            store: StoredValue::new(Store::open(storage)),
            changed: Trigger::new(),
            is_saved: RwSignal::new(true),
            notices: RwSignal::default(),
        });
        // A frozen tab misses the events of storage.
        for event in ["storage", "visibilitychange", "pageshow"] {
            page::listen(event, || records.changed.notify());
        }
        page::listen("pagehide", || records.retry());
        set_interval(|| records.retry(), RETRY_INTERVAL);
        records
    }

    /// A record. Like [`read`](Self::read), it is tracked.
    pub fn get<R: Record>(&'static self) -> R {
        self.read(Store::get)
    }

    pub fn update<R: Record>(&'static self, change: impl FnOnce(&mut R)) {
        self.write(|store| store.update(change));
    }

    /// Reads the store, and subscribes to its changes.
    pub fn read<T>(&'static self, read: impl FnOnce(&mut Store<BrowserStorage>) -> T) -> T {
        self.track();
        self.untracked(read)
    }

    /// Changes the store, and tells those who read it.
    pub fn write<T>(&'static self, write: impl FnOnce(&mut Store<BrowserStorage>) -> T) -> T {
        let result = self.untracked(write);
        self.changed.notify();
        result
    }

    /// Uses the store without subscribing or telling anyone.
    pub fn untracked<T>(&'static self, act: impl FnOnce(&mut Store<BrowserStorage>) -> T) -> T {
        // Not at once, because a memo that reads a record must not set a signal.
        queue_microtask(|| self.report());
        act(&mut self.store.write_value())
    }

    /// Whether storage holds everything.
    pub fn is_saved(&self) -> bool {
        self.is_saved.current()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.notices.current()
    }

    pub fn dismiss(&self, notice: Notice) {
        self.notices.update(|notices| notices.retain(|&other| other != notice));
    }

    pub(super) fn track(&self) {
        self.changed.watch();
    }

    pub(super) fn notify(&self, notice: Notice) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    fn retry(&'static self) {
        storage::retry_mirror();
        if !self.is_saved.get_untracked() {
            self.untracked(Store::retry);
        }
    }

    fn report(&self) {
        let unreadable = self.store.write_value().take_unreadable();
        for why in unreadable {
            self.notify(Notice::Unreadable(why));
        }

        let is_saved = self.store.read_value().is_saved();
        if is_saved != self.is_saved.get_untracked() {
            self.is_saved.set(is_saved);
            // If the cause is a save from a newer release, the notice about that is enough.
            let newer = Notice::Unreadable(Unreadable::Newer);
            if is_saved {
                self.dismiss(Notice::NotSaving);
            } else if !self.notices.read_untracked().contains(&newer) {
                self.notify(Notice::NotSaving);
            }
        }
    }
}
