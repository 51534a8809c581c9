use leptos::prelude::*;
use nonet::{
    controller::{Event, Notice, Part},
    game::save::{FromStore, Loading, Store},
};

use super::Shell;
use crate::platform::{
    database::{self, Unavailable},
    schedule,
};

/// The store, made reactive, and the notices of its troubles.
pub struct Records(pub(super) &'static Shell);

impl Records {
    /// Something that follows from the records. Like [`read`](Self::read), it is tracked.
    pub fn get<T: FromStore>(&self) -> T {
        self.read(Store::get)
    }

    /// Reads the store, and subscribes to its changes, here or in another tab.
    pub fn read<T>(&self, read: impl FnOnce(&mut Store) -> T) -> T {
        self.0.watch(Part::Records);
        self.untracked(read)
    }

    /// Changes the store, and tells those who read it.
    pub fn write<T>(&self, write: impl FnOnce(&mut Store) -> T) -> T {
        let result = write(&mut self.0.saves.store.write_value());
        self.0.send(Event::RecordsChanged);
        result
    }

    /// Uses the store without subscribing or telling anyone.
    pub fn untracked<T>(&self, act: impl FnOnce(&mut Store) -> T) -> T {
        let shell = self.0;
        // Not at once, because a memo that reads a record must not set a signal.
        schedule::soon(|| shell.send(Event::RecordsRead));
        act(&mut shell.saves.store.write_value())
    }

    /// One of the large records, if there is one under `key`.
    pub async fn body(&self, key: &str) -> Result<Option<String>, Unavailable> {
        if let Some(text) = self.untracked(|store| store.text(key).map(str::to_owned)) {
            return Ok(Some(text));
        }
        let pages = database::read(&[[key.to_owned(), key.to_owned()]], 1).await?;
        Ok(pages.into_iter().flatten().next().map(|(_, text)| text))
    }

    /// How far the store has been filled.
    pub fn loading(&self) -> Loading {
        self.read(|store| store.loading)
    }

    /// Whether storage has refused nothing that is still unsaved.
    pub fn is_saved(&self) -> bool {
        self.0.watch(Part::Notices).view().is_saved
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.0.watch(Part::Notices).notices().to_vec()
    }
}
