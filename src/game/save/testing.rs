//! Storage for tests.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{Storage, Store};
use crate::{
    engine::{Cell, CellSet, Digit},
    game::{Action, Game, Origin, testing::*},
};

/// Storage in memory. Its clones are tabs that share it.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    texts: BTreeMap<String, String>,
    /// The texts that would outlive a crash.
    on_disk: BTreeMap<String, String>,
    mirror: BTreeMap<String, String>,
    /// How many more texts it takes, if it is filling up.
    room: Option<usize>,
    /// How many bytes of text it holds at most, if it has a quota.
    quota: Option<usize>,
    bytes_written: usize,
    clock: i64,
}

impl Memory {
    /// Opens a tab.
    pub fn tab(&self) -> Store<Self> {
        Store::open(self.clone())
    }

    /// Refuses texts after so many more, or with `None` takes any number again.
    pub fn leave_room_for(&self, writes: Option<usize>) {
        self.0.borrow_mut().room = writes;
    }

    /// Refuses any text that would take it past so many bytes.
    pub fn limit_size(&self, bytes: usize) {
        self.0.borrow_mut().quota = Some(bytes);
    }

    pub fn write_to_disk(&self) {
        self.0.borrow_mut().on_disk = self.contents();
    }

    /// Loses all that was set since the last write to the disk. The mirror loses nothing.
    pub fn crash(&self) {
        let inner = &mut *self.0.borrow_mut();
        inner.texts = inner.on_disk.clone();
    }

    pub fn move_clock(&self, millis: i64) {
        self.0.borrow_mut().clock += millis;
    }

    pub fn size(&self) -> usize {
        self.0.borrow().texts.values().map(String::len).sum()
    }

    pub fn take_bytes_written(&self) -> usize {
        std::mem::take(&mut self.0.borrow_mut().bytes_written)
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub fn mirror(&self) -> BTreeMap<String, String> {
        self.0.borrow().mirror.clone()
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
                inner.bytes_written += text.len();
                inner.texts.insert(key.to_owned(), text.to_owned())
            }
            None => inner.texts.remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }

    fn now(&self) -> i64 {
        self.move_clock(1);
        NEW_YEAR.millis + self.0.borrow().clock
    }

    fn take_mirror(&mut self) -> Vec<(String, String)> {
        self.mirror().into_iter().collect()
    }

    fn set_mirror(&mut self, key: &str, text: Option<&str>) {
        let mirror = &mut self.0.borrow_mut().mirror;
        mirror.remove(key);
        mirror.extend(text.map(|text| (key.to_owned(), text.to_owned())));
    }
}

/// A store whose generated game has one move.
pub fn playing() -> (Memory, Store<Memory>, Game) {
    let (memory, mut game) = (Memory::default(), game(1, Origin::Generated));
    let mut store = memory.tab();
    store.begin(&game);
    game.apply(&enter(2, 4));
    store.save(&game);
    (memory, store, game)
}

/// Makes and saves so many moves, none of which ends the game.
pub fn write_notes(store: &mut Store<Memory>, game: &mut Game, moves: usize) {
    for _ in 0..moves {
        let count = game.timeline().len();
        let cell = Cell::new([5, 6, 7, 8, 10][count % 5]).unwrap();
        let digit = Digit::new((count * count / 7 % 9 + 1) as u8).unwrap();
        game.apply(&Action::Note(CellSet::of(cell), digit)).unwrap();
        store.save(game);
    }
}
