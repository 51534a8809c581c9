//! A device's storage, which its tabs share and which can fill up.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use nonet::game::save::{Storage, Store};

use super::NEW_YEAR;

#[derive(Clone, Default)]
pub struct Memory(Rc<Disk>);

#[derive(Default)]
struct Disk {
    texts: RefCell<BTreeMap<String, String>>,
    /// It always has room.
    mirror: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    quota: Cell<Option<usize>>,
    bytes_written: Cell<usize>,
    millis: Cell<i64>,
}

impl Memory {
    pub fn tab(&self) -> Store<Self> {
        Store::open(self.clone())
    }

    /// Refuses every text, or takes them again.
    pub fn set_full(&self, is_full: bool) {
        self.0.is_full.set(is_full);
    }

    /// Refuses any text that would take it past so many bytes.
    pub fn limit_size(&self, bytes: usize) {
        self.0.quota.set(Some(bytes));
    }

    pub fn move_clock(&self, millis: i64) {
        self.0.millis.update(|now| now + millis);
    }

    pub fn size(&self) -> usize {
        self.0.texts.borrow().values().map(String::len).sum()
    }

    pub fn take_bytes_written(&self) -> usize {
        self.0.bytes_written.take()
    }

    pub fn is_empty(&self) -> bool {
        self.keys().is_empty()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let Some(text) = text else {
            self.0.texts.borrow_mut().remove(key);
            return true;
        };
        let size = self.size() + text.len() - self.get(key).unwrap_or_default().len();
        let fits = !self.0.is_full.get() && self.0.quota.get().is_none_or(|quota| size <= quota);
        if fits {
            self.0.bytes_written.update(|bytes| bytes + text.len());
            self.0.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn keys(&self) -> Vec<String> {
        self.0.texts.borrow().keys().cloned().collect()
    }

    fn now(&self) -> i64 {
        self.move_clock(1);
        NEW_YEAR.millis + self.0.millis.get()
    }

    fn take_mirror(&mut self) -> Vec<(String, String)> {
        self.0.mirror.borrow().clone().into_iter().collect()
    }

    fn set_mirror(&mut self, key: &str, text: Option<&str>) {
        let mut mirror = self.0.mirror.borrow_mut();
        match text {
            Some(text) => mirror.insert(key.to_owned(), text.to_owned()),
            None => mirror.remove(key),
        };
    }
}
