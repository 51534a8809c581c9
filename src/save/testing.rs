//! Storage for tests.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::Storage;

/// Storage in memory. Its clones are tabs that share it.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    texts: BTreeMap<String, String>,
    /// How many more texts it takes, if it is filling up.
    room: Option<usize>,
    /// How many bytes of text it holds at most, if it has a quota.
    quota: Option<usize>,
}

impl Memory {
    /// Refuses texts after so many more, or with `None` takes any number again.
    pub fn leave_room_for(&self, writes: Option<usize>) {
        self.0.borrow_mut().room = writes;
    }

    /// Refuses any text that would take it past so many bytes.
    pub fn limit_size(&self, bytes: usize) {
        self.0.borrow_mut().quota = Some(bytes);
    }

    pub fn size(&self) -> usize {
        self.0.borrow().texts.values().map(String::len).sum()
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let others = self.size() - self.get(key).map_or(0, |old| old.len());
        let inner = &mut *self.0.borrow_mut();
        match text {
            Some(_) if inner.room == Some(0) => return false,
            Some(text) if inner.quota.is_some_and(|quota| others + text.len() > quota) => {
                return false;
            }
            Some(text) => {
                inner.room = inner.room.map(|room| room - 1);
                inner.texts.insert(key.to_owned(), text.to_owned())
            }
            None => inner.texts.remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }
}
