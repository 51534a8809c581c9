//! Records on storage that may be blocked, full, damaged or shared with another tab.

use serde::de::DeserializeOwned;

use super::{PREFIX, Storage, Unreadable, record, slot::Slot};

/// Starts the name under which a damaged record is kept.
pub(super) const ASIDE: &str = "damaged:";

/// Reads through to storage every time, and keeps in memory what it cannot write there.
pub(super) struct Shelf<S> {
    pub(super) storage: S,
    slots: Vec<Slot>,
    /// What the player has yet to be told.
    pub(super) unreadable: Vec<Unreadable>,
}

impl<S: Storage> Shelf<S> {
    pub(super) const fn new(storage: S) -> Self {
        Self { storage, slots: Vec::new(), unreadable: Vec::new() }
    }

    /// The record, unless it is absent or unreadable.
    pub(super) fn read<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let slot = self.look(name);
        slot.checked = true;
        record::decode(slot.text()?).map_err(|why| self.give_up(name, why)).ok()
    }

    /// Writes the `text` of a `T`, and returns the record's new [`revision`](Self::revision).
    pub(super) fn write<T: DeserializeOwned>(&mut self, name: &str, text: String) -> u32 {
        if !self.look(name).checked {
            self.read::<T>(name);
        }
        self.put(name, Some(text))
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.look(name);
        self.put(name, None);
    }

    /// The record's text, whether it can be read or not.
    pub(super) fn text(&mut self, name: &str) -> Option<String> {
        let slot = self.look(name);
        slot.text().or(slot.stored().filter(|_| slot.guarded)).map(str::to_owned)
    }

    /// Stores or removes every one of these texts and returns true, or changes nothing.
    pub(super) fn put_all(&mut self, changes: Vec<(String, Option<String>)>) -> bool {
        let (mut stored, mut waiting) = (Vec::new(), Vec::new());
        for (name, _) in &changes {
            let slot = self.look(name);
            stored.push((name.clone(), slot.stored().map(str::to_owned).filter(|_| !slot.guarded)));
            waiting.push((name.clone(), slot.text().map(str::to_owned)));
        }
        let is_saved = self.put_each(changes);
        if !is_saved {
            // What was stored fits again, while what was waiting may not.
            self.put_each(stored);
            self.put_each(waiting);
        }
        is_saved
    }

    fn put_each(&mut self, changes: Vec<(String, Option<String>)>) -> bool {
        for (name, text) in changes {
            self.slot(&name).set_text(text);
        }
        // The texts that shrink make room for a second try at those that grow.
        self.flush();
        self.flush();
        self.is_saved()
    }

    /// A number that changes whenever the record does, here or in another tab.
    pub(super) fn revision(&mut self, name: &str) -> u32 {
        self.look(name).revision
    }

    /// The names of the records that there may be.
    pub(super) fn names(&mut self) -> Vec<String> {
        for key in self.storage.keys() {
            key.strip_prefix(PREFIX).map(|name| self.slot(name));
        }
        self.slots.iter().map(|slot| slot.name.clone()).collect()
    }

    /// Whether storage holds everything.
    pub(super) fn is_saved(&self) -> bool {
        !self.slots.iter().any(Slot::is_unsaved)
    }

    /// Writes what is unsaved. Removals go first, as they make room.
    pub(super) fn flush(&mut self) {
        for removing in [true, false] {
            for slot in &mut self.slots {
                if slot.is_unsaved() && slot.text().is_none() == removing {
                    slot.catch_up(&self.storage);
                    slot.write_to(&mut self.storage);
                }
            }
        }
    }

    /// The caller has just looked, and a long game is too large to read again at every move.
    fn put(&mut self, name: &str, text: Option<String>) -> u32 {
        let place = self.place(name);
        let slot = &mut self.slots[place];
        slot.set_text(text);
        slot.write_to(&mut self.storage);
        let revision = slot.revision;
        self.flush();
        revision
    }

    /// Moves a damaged record aside. One that is newer, or finds no room, stays untouched.
    fn give_up(&mut self, name: &str, why: Unreadable) {
        self.unreadable.push(why);
        let text = self.slot(name).set_text(None);
        let mut keys = (1_u32..).map(|number| format!("{PREFIX}{ASIDE}{name}:{number}"));
        let moved = why == Unreadable::Damaged
            && (keys.find(|key| self.storage.get(key).is_none()))
                .is_some_and(|key| self.storage.set(&key, text.as_deref()));
        self.slot(name).guarded = !moved;
        self.flush();
    }

    fn look(&mut self, name: &str) -> &mut Slot {
        let place = self.place(name);
        let slot = &mut self.slots[place];
        slot.catch_up(&self.storage);
        slot
    }

    fn slot(&mut self, name: &str) -> &mut Slot {
        let place = self.place(name);
        &mut self.slots[place]
    }

    fn place(&mut self, name: &str) -> usize {
        self.slots.iter().position(|slot| slot.name == name).unwrap_or_else(|| {
            self.slots.push(Slot::new(name));
            self.slots.len() - 1
        })
    }
}
