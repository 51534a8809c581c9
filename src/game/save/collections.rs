//! The player's collections of puzzles. Their progress follows from the games and the results.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::{key, record, store::Store};
use crate::game::{Id, Moment};

/// A collection but for its puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// The id of its bytes, so that the same file is the same collection on every device.
    pub id: Id,
    /// What the player calls it.
    pub name: String,
    /// How many puzzles it has.
    pub count: u32,
    /// The puzzle that the player last chose, counted from 0.
    pub place: u32,
    /// When the player last changed any of this. Of two devices' records, the later one stays.
    pub used_at: Moment,
}

impl Collection {
    /// The key of its bytes.
    pub fn body_key(&self) -> String {
        format!("{}{}", key::COLLECTION_BODY, self.id)
    }

    /// The bytes in the record under that key, as they came.
    pub fn bytes(text: &str) -> Option<Vec<u8>> {
        BASE64.decode(record::decode::<String>(text).ok()?.as_bytes()).ok()
    }

    pub(super) fn key(&self) -> String {
        format!("{}{}", key::COLLECTION, self.id)
    }

    pub(super) fn body(bytes: &[u8]) -> String {
        record::encode(&BASE64.encode(bytes))
    }
}

impl Store {
    /// The collections, the last used first.
    pub fn collections(&mut self) -> Vec<Collection> {
        let rows = self.decode_all::<Collection>(key::COLLECTION);
        let mut collections = Vec::from_iter(rows.into_iter().map(|(_, collection)| collection));
        collections.sort_by_key(|it| std::cmp::Reverse(it.used_at));
        collections
    }

    /// The collection with this id, unless the player has deleted it.
    pub fn collection(&self, id: Id) -> Option<Collection> {
        record::decode(self.table.get(&format!("{}{id}", key::COLLECTION))?).ok()
    }

    /// Keeps the `bytes` of a new collection, whose id must be [theirs](Id::of). If its name is
    /// taken, it gets a number.
    pub fn add_collection(&mut self, collection: &Collection, bytes: &[u8]) {
        self.table.put_text(collection.body_key(), Collection::body(bytes));
        let (others, mut name) = (self.collections(), collection.name.clone());
        for number in 2.. {
            if others.iter().all(|other| other.name != name) {
                break;
            }
            name = format!("{} ({number})", collection.name);
        }
        self.update_collection(&Collection { name, ..collection.clone() });
    }

    /// Stores a collection's new name or place.
    pub fn update_collection(&mut self, collection: &Collection) {
        self.table.put_text(collection.key(), record::encode(collection));
    }

    /// Forgets a collection. The games that were played from it stay.
    pub fn delete_collection(&mut self, collection: &Collection) {
        self.table.remove(&collection.key());
        self.table.remove(&collection.body_key());
    }
}
