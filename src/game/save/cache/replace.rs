//! Replacing many records at once: all of them, or none.

use super::Cache;
use crate::game::save::{
    entry::{Change, Entry},
    mirror,
    record::{Content, Unread, to_json},
    storage::Storage,
};

/// One record's part in the replacement.
struct Swap {
    /// Its place in the cache.
    place: usize,
    before: Entry,
    old: Change,
    new: Change,
    saved_at: i64,
    is_written: bool,
}

impl<S: Storage> Cache<S> {
    /// Stores or removes every one of these records and returns true, or changes nothing.
    pub fn replace_all(&mut self, records: Vec<(&str, Option<Unread>)>) -> bool {
        let mut swaps: Vec<_> =
            records.into_iter().map(|(name, new)| self.plan(name, new)).collect();
        if swaps.iter().any(|swap| swap.before.is_protected) {
            return false;
        }
        // The records that go or shrink make room for a second try at those that grow.
        for _ in 0..2 {
            for swap in swaps.iter_mut().filter(|swap| !swap.is_written) {
                swap.is_written =
                    self.entries[swap.place].write(&mut self.storage, swap.new.as_ref());
            }
        }
        if swaps.iter().any(|swap| !swap.is_written) {
            swaps.retain(|swap| swap.is_written);
            self.take_back(&swaps);
            return false;
        }
        for Swap { place, before, new, saved_at, .. } in swaps {
            mirror::write(&mut self.storage, &before, new.as_ref(), saved_at);
            self.entries[place].unsaved = None;
        }
        true
    }

    fn plan(&mut self, name: &str, new: Option<Unread>) -> Swap {
        let (saved_at, place) = (self.time_for(name), self.look(name));
        let dated = |record| to_json(&Unread { saved_at: Some(saved_at), ..record });
        let before = self.entries[place].clone();
        Swap {
            place,
            old: before.stored_content(&self.storage),
            new: new.map(|record| Content { text: dated(record), pieces: Vec::new() }),
            before,
            saved_at,
            is_written: false,
        }
    }

    /// The old records are sure to fit only once all the new ones are out.
    fn take_back(&mut self, swaps: &[Swap]) {
        for swap in swaps {
            self.entries[swap.place].write(&mut self.storage, None);
        }
        for swap in swaps {
            self.entries[swap.place].write(&mut self.storage, swap.old.as_ref());
        }
    }
}
