//! A device's database and `localStorage`, which its tabs share and which can fill up.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use nonet::game::save::{Change, Loading, Row, Store};

/// The longest record that fits.
pub const ROOM: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Memory(Rc<Disk>);

#[derive(Clone, Default)]
struct Disk {
    records: RefCell<BTreeMap<String, String>>,
    settings: RefCell<Option<String>>,
    is_full: Cell<bool>,
    transactions: Cell<usize>,
}

thread_local! {
    static PAGES: Cell<u64> = const { Cell::new(0) };
}

impl Memory {
    /// The store of a new tab.
    pub fn tab(&self) -> Store {
        let mut store = Store::default();
        self.read_into(&mut store);
        store
    }

    /// Another device with the same contents.
    pub fn copy(&self) -> Self {
        Self(Rc::new((*self.0).clone()))
    }

    pub fn read_into(&self, store: &mut Store) {
        let [first, last] = Store::range();
        let rows = self.rows("").into_iter().filter(|(key, _)| (&first..=&last).contains(&key));
        store.hear_settings(self.settings().as_deref());
        store.hear(vec![(Store::range(), rows.collect())]);
        store.loading = Loading::Done;
    }

    /// Writes what the store has changed, and returns whether that began or ceased to fail.
    pub fn write_from(&self, store: &mut Store) -> bool {
        let (was_failing, has_room) = (store.is_failing(), !self.0.is_full.get());
        store.save_settings(|text| has_room.then(|| self.set_settings(Some(text))).is_some());
        while let Some(batch) = store.take_batch() {
            let is_large = |(_, text): &Change| text.as_ref().is_some_and(|it| it.len() > ROOM);
            let has_room = has_room && !batch.changes.iter().any(is_large);
            store.end_batch(batch.number, has_room.then(|| self.commit(batch.changes)).is_some());
        }
        store.is_failing() != was_failing
    }

    pub fn commit(&self, changes: impl IntoIterator<Item = Change>) {
        self.0.transactions.update(|count| count + 1);
        for (key, text) in changes {
            match text {
                Some(text) => self.set(&key, &text),
                None => _ = self.0.records.borrow_mut().remove(&key),
            }
        }
    }

    /// Refuses every write, or takes them again.
    pub fn set_full(&self, is_full: bool) {
        self.0.is_full.set(is_full);
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.records.borrow().get(key).cloned()
    }

    pub fn set(&self, key: &str, text: &str) {
        self.0.records.borrow_mut().insert(key.to_owned(), text.to_owned());
    }

    /// The records whose keys begin so.
    pub fn rows(&self, prefix: &str) -> Vec<Row> {
        let records = self.0.records.borrow();
        let rows = records.iter().filter(|(key, _)| key.starts_with(prefix));
        rows.map(|(key, text)| (key.clone(), text.clone())).collect()
    }

    pub fn settings(&self) -> Option<String> {
        self.0.settings.borrow().clone()
    }

    pub fn set_settings(&self, text: Option<&str>) {
        self.0.settings.replace(text.map(str::to_owned));
    }

    pub fn transactions(&self) -> usize {
        self.0.transactions.get()
    }

    pub fn is_empty(&self) -> bool {
        self.0.records.borrow().is_empty()
    }

    /// A number far from those of the test's other pages.
    pub fn random(&self) -> u64 {
        PAGES.set(PAGES.get() + 1);
        PAGES.get().wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}
