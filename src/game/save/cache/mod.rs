//! Records on storage that may be blocked, full, damaged or shared with another tab.

mod replace;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{
    entry::{Change, Entry, key},
    mirror,
    record::{Content, Format, Piece, Unread, Unreadable, saved_at, to_json},
    storage::{PREFIX, Storage},
};

/// Starts the name under which a damaged record is kept.
const DAMAGED: &str = "damaged:";

/// Why a record is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// The player changed it.
    Change,
    /// Only its clock moved. It keeps its `saved_at`, and so never outranks a change.
    Clock,
}

/// Reads through to storage every time, and keeps in memory what it cannot write there.
pub(super) struct Cache<S> {
    storage: S,
    entries: Vec<Entry>,
    /// What the player has yet to be told.
    pub unreadable: Vec<Unreadable>,
}

impl<S: Storage> Cache<S> {
    /// Opens the cache, and puts back what a crash took from storage.
    pub fn open(mut storage: S) -> Self {
        let entries = mirror::recover(&mut storage);
        let mut cache = Self { storage, entries, unreadable: Vec::new() };
        cache.flush();
        cache
    }

    /// What `decode` makes of the record, unless that is absent or unreadable.
    pub fn read<T>(
        &mut self,
        name: &str,
        decode: impl FnOnce(&Content) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let place = self.look(name);
        let content = self.entries[place].content(&self.storage)?;
        decode(&content).map_err(|why| self.give_up(place, why)).ok()
    }

    /// The record's text, unless it is known to be unreadable.
    pub fn text(&mut self, name: &str) -> Option<&str> {
        let place = self.look(name);
        self.entries[place].text()
    }

    /// The record, whether it can be read or not.
    pub fn content(&mut self, name: &str) -> Option<Content> {
        let place = self.look(name);
        let entry = &self.entries[place];
        entry.content(&self.storage).or_else(|| entry.stored_content(&self.storage))
    }

    /// Writes a record, and returns its text.
    pub fn write<F: Format + Serialize>(
        &mut self,
        name: &str,
        data: &F,
        pieces: Vec<Piece>,
        reason: Reason,
    ) -> String {
        let data = to_raw_value(data).expect("records are plain data");
        self.write_json(name, F::VERSION, &data, pieces, reason)
    }

    fn write_json(
        &mut self,
        name: &str,
        version: u32,
        data: &RawValue,
        pieces: Vec<Piece>,
        reason: Reason,
    ) -> String {
        let place = self.look(name);
        let last_saved = match self.entries[place].text().map(Unread::parse) {
            Some(Some(old)) if old.version <= version => Ok(old.saved_at),
            Some(Some(_)) => Err(Unreadable::Newer),
            Some(None) => Err(Unreadable::Damaged),
            None => Ok(None),
        };
        let last_saved = last_saved.map_err(|why| self.give_up(place, why)).unwrap_or_default();
        let (time, reason) = match (reason, last_saved) {
            (Reason::Clock, Some(time)) => (time, reason),
            _ => (self.time_after(last_saved), Reason::Change),
        };
        let ids = pieces.iter().map(|piece| String::from(&*piece.id)).collect();
        let text =
            to_json(&Unread { version, saved_at: Some(time), pieces: ids, data: Some(data) });
        self.change(place, Some(Content { text: text.clone(), pieces }), time, reason);
        text
    }

    pub fn remove(&mut self, name: &str) {
        let time = self.time_for(name);
        let place = self.look(name);
        self.change(place, None, time, Reason::Change);
    }

    /// The names of the records, stored or not yet.
    pub fn names(&self) -> Vec<String> {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let mut names: Vec<_> =
            stored.filter(|name| !name.starts_with(Piece::PREFIX)).map(str::to_owned).collect();
        for entry in &self.entries {
            if entry.unsaved.is_some() && !names.contains(&entry.name) {
                names.push(entry.name.clone());
            }
        }
        names
    }

    /// Whether storage holds everything.
    pub fn is_saved(&self) -> bool {
        self.entries.iter().all(|entry| entry.unsaved.is_none())
    }

    /// Writes what is unsaved. Removals go first, as they make room.
    pub fn flush(&mut self) {
        for removing in [true, false] {
            for entry in &mut self.entries {
                if entry.unsaved.as_ref().is_some_and(|change| change.is_none() == removing) {
                    entry.refresh(&self.storage);
                    entry.save(&mut self.storage);
                }
            }
        }
        self.entries.retain(|entry| entry.stored.is_some() || entry.unsaved.is_some());
    }

    fn change(&mut self, place: usize, change: Change, time: i64, reason: Reason) {
        let entry = &mut self.entries[place];
        match reason {
            // The mirror has a copy of the protected record, which must stay too.
            _ if entry.is_protected => {}
            Reason::Change => mirror::write(&mut self.storage, entry, change.as_ref(), time),
            // The mirror may have moves from another tab, for which storage had no room.
            Reason::Clock => mirror::prepare(&mut self.storage, entry, change.as_ref()),
        }
        entry.unsaved = Some(change);
        entry.save(&mut self.storage);
        self.flush();
    }

    /// Moves a damaged record aside. One that is newer, or finds no room, stays untouched.
    fn give_up(&mut self, place: usize, why: Unreadable) {
        self.unreadable.push(why);
        let entry = &mut self.entries[place];
        if entry.unsaved.take().is_some() {
            return;
        }
        let mut keys = (1_u32..).map(|number| key(&format!("{DAMAGED}{}:{number}", entry.name)));
        let is_moved = why == Unreadable::Damaged
            && (keys.find(|key| self.storage.get(key).is_none()))
                .is_some_and(|key| self.storage.set(&key, entry.stored.as_deref()));
        if is_moved {
            let now = self.storage.now();
            mirror::write(&mut self.storage, entry, None, now);
            entry.write(&mut self.storage, None);
        } else {
            entry.is_protected = true;
        }
    }

    /// The `saved_at` for the next change to a record.
    fn time_for(&mut self, name: &str) -> i64 {
        let last_saved = self.text(name).and_then(saved_at);
        self.time_after(last_saved)
    }

    /// The time now or, if the system's clock has been set back, just after `last_saved`.
    fn time_after(&self, last_saved: Option<i64>) -> i64 {
        self.storage.now().max(last_saved.unwrap_or_default().saturating_add(1))
    }

    /// Brings the record's entry up to date, and returns its place until the next flush.
    fn look(&mut self, name: &str) -> usize {
        let place = self.entries.iter().position(|entry| entry.name == name).unwrap_or_else(|| {
            self.entries.push(Entry::new(name));
            self.entries.len() - 1
        });
        self.entries[place].refresh(&self.storage);
        place
    }
}
