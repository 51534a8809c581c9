//! A tab's copy of the database, with the changes that the database has yet to take.

use super::{
    key,
    record::{self, Unreadable},
    stored::{self, SavedGame, StoredResult},
};

/// A key and its record.
pub type Row = (String, String);

/// A key, and its new record or `None` to remove it.
pub type Change = (String, Option<String>);

/// The keys from one to another, both included.
pub type Range = [String; 2];

/// Changes for one transaction.
pub struct Batch {
    /// Tells it from the tab's others.
    pub number: u32,
    /// What to write.
    pub changes: Vec<Change>,
}

/// What a record says, if it is of a kind that is asked about too often to be read each time.
pub enum Meaning {
    Game(Box<SavedGame>),
    Result(Box<StoredResult>),
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Saved,
    Unsaved,
    Refused,
    InBatch(u32),
}

pub struct Entry {
    pub key: String,
    /// `None` while its removal is unsaved.
    pub text: Option<String>,
    pub meaning: Meaning,
    standing: Standing,
}

#[derive(Default)]
pub struct Table {
    /// In the order of their keys. A large record is here only until it is saved.
    entries: Vec<Entry>,
    last_batch: u32,
    /// Whether any entry may be unsaved.
    is_due: bool,
    /// Whether the last write failed.
    pub is_failing: bool,
    /// What the player has yet to be told.
    pub unreadable: Vec<Unreadable>,
}

impl Table {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries[self.find(key).ok()?].text.as_deref()
    }

    /// The entries whose keys begin so.
    pub fn under(&self, prefix: &str) -> &[Entry] {
        let rest = &self.entries[self.find(prefix).unwrap_or_else(|place| place)..];
        &rest[..rest.partition_point(|entry| entry.key.starts_with(prefix))]
    }

    /// Their keys and records.
    pub fn rows(&self, prefix: &str) -> Vec<Row> {
        let row = |entry: &Entry| Some((entry.key.clone(), entry.text.clone()?));
        self.under(prefix).iter().filter_map(row).collect()
    }

    pub fn put(&mut self, key: String, text: String, meaning: Meaning) {
        self.set(Entry { key, text: Some(text), meaning, standing: Standing::Unsaved });
    }

    /// Puts a record whose meaning has yet to be read.
    pub fn put_text(&mut self, key: String, text: String) {
        let meaning = meaning(&key, &text).unwrap_or(Meaning::Other);
        self.put(key, text, meaning);
    }

    pub fn remove(&mut self, key: &str) {
        let (key, standing) = (key.to_owned(), Standing::Unsaved);
        self.set(Entry { key, text: None, meaning: Meaning::Other, standing });
    }

    pub fn apply(&mut self, (key, text): Change) {
        match text {
            Some(text) => self.put_text(key, text),
            None => self.remove(&key),
        }
    }

    /// Moves a damaged record aside. One from a later release stays as it is.
    pub fn give_up(&mut self, key: &str, why: Unreadable) {
        self.unreadable.push(why);
        if let Some(text) = self.get(key).filter(|_| why == Unreadable::Damaged) {
            self.put([key::DAMAGED, key].concat(), text.to_owned(), Meaning::Other);
            self.remove(key);
        }
    }

    /// Takes in all that the database has in `range`. This tab's unsaved changes stay on top.
    pub fn hear(&mut self, [first, last]: &Range, rows: Vec<Row>) {
        let is_stale =
            |it: &Entry| it.standing == Standing::Saved && *first <= it.key && it.key <= *last;
        self.entries.retain(|entry| !is_stale(entry));
        for (key, text) in rows {
            let Err(place) = self.find(&key) else { continue };
            let meaning = meaning(&key, &text);
            let trouble = meaning.as_ref().err().map(|&why| (key.clone(), why));
            let (meaning, standing) = (meaning.unwrap_or(Meaning::Other), Standing::Saved);
            self.entries.insert(place, Entry { key, text: Some(text), meaning, standing });
            if let Some((key, why)) = trouble {
                self.give_up(&key, why);
            }
        }
    }

    /// The next changes to write. Each collection goes alone, as it may be all that does not fit.
    pub fn take_batch(&mut self) -> Option<Batch> {
        if !std::mem::take(&mut self.is_due) {
            return None;
        }
        let first = self.entries.iter().find(|it| it.standing == Standing::Unsaved)?;
        let collection = key::collection(&first.key).map(str::to_owned);
        (self.last_batch, self.is_due) = (self.last_batch + 1, true);
        let (number, mut changes) = (self.last_batch, Vec::new());
        for entry in &mut self.entries {
            if matches!(entry.standing, Standing::Unsaved | Standing::Refused)
                && key::collection(&entry.key) == collection.as_deref()
            {
                entry.standing = Standing::InBatch(number);
                changes.push((entry.key.clone(), entry.text.clone()));
            }
        }
        Some(Batch { number, changes })
    }

    /// Notes what came of a batch. One that failed goes with the next change, or at a retry.
    pub fn end_batch(&mut self, number: u32, is_saved: bool) {
        self.entries.retain_mut(|entry| {
            if entry.standing != Standing::InBatch(number) {
                return true;
            }
            entry.standing = if is_saved { Standing::Saved } else { Standing::Refused };
            !is_saved || entry.text.is_some() && !key::is_body(&entry.key)
        });
        self.is_failing = (!is_saved || self.is_failing) && !self.is_saved();
    }

    pub fn retry(&mut self) {
        for entry in self.entries.iter_mut().filter(|it| it.standing == Standing::Refused) {
            (entry.standing, self.is_due) = (Standing::Unsaved, true);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.entries.iter().all(|entry| entry.standing == Standing::Saved)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.key.as_str().cmp(key))
    }

    fn set(&mut self, entry: Entry) {
        self.is_due = true;
        match self.find(&entry.key) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => self.entries.insert(place, entry),
        }
    }
}

/// What the record under `key` says. A game or a result must be the one that its key names.
pub fn meaning(key: &str, text: &str) -> Result<Meaning, Unreadable> {
    let (own_key, meaning) = if key.starts_with(key::GAME) {
        let saved = stored::game::heading(text)?;
        (saved.key().under(key::GAME), Meaning::Game(Box::new(saved)))
    } else if key.starts_with(key::RESULT) {
        let result: StoredResult = record::decode_plain(text, record::VERSION)?;
        (result.key().under(key::RESULT), Meaning::Result(Box::new(result)))
    } else {
        return Ok(Meaning::Other);
    };
    if own_key == key { Ok(meaning) } else { Err(Unreadable::Damaged) }
}

impl Entry {
    pub fn game(&self) -> Option<&SavedGame> {
        if let Meaning::Game(game) = &self.meaning { Some(game) } else { None }
    }

    pub fn result(&self) -> Option<&StoredResult> {
        if let Meaning::Result(result) = &self.meaning { Some(result) } else { None }
    }
}
