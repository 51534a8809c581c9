//! One record, as one tab knows it.

use super::{
    record::{Content, Piece, Unread, piece_ids},
    storage::{PREFIX, Storage},
};

/// A change to a record: its new content, or `None` to remove it.
pub(super) type Change = Option<Content>;

/// What storage holds under one name, and what this tab has yet to write there.
#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// The text in storage at the last look.
    pub stored: Option<String>,
    /// A change that storage has not taken.
    pub unsaved: Option<Change>,
    /// Whether the stored text cannot be read, and must not be written over.
    pub is_protected: bool,
}

impl Entry {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), stored: None, unsaved: None, is_protected: false }
    }

    /// The text that counts in this tab.
    pub fn text(&self) -> Option<&str> {
        match &self.unsaved {
            Some(change) => change.as_ref().map(|content| content.text.as_str()),
            None => self.stored.as_deref().filter(|_| !self.is_protected),
        }
    }

    /// That text with its pieces.
    pub fn content(&self, storage: &impl Storage) -> Option<Content> {
        match &self.unsaved {
            Some(change) => change.clone(),
            None => self.stored_content(storage).filter(|_| !self.is_protected),
        }
    }

    /// What storage holds, be it readable or not.
    pub fn stored_content(&self, storage: &impl Storage) -> Option<Content> {
        Some(Content::gather(&self.name, self.stored.clone()?, &|name| storage.get(&key(name))))
    }

    /// Takes in what another tab has written. Of that and an unsaved change, the later one stays.
    pub fn refresh(&mut self, storage: &impl Storage) {
        let stored = storage.get(&key(&self.name));
        if stored == self.stored {
            return;
        }
        let ours = self.text().filter(|_| self.unsaved.is_some()).and_then(Unread::parse);
        let theirs = stored.as_deref().and_then(Unread::parse);
        let ours_is_later = ours.zip(theirs).is_some_and(|(ours, theirs)| {
            ours.saved_at > theirs.saved_at && ours.version >= theirs.version
        });
        if !ours_is_later {
            self.unsaved = None;
        }
        (self.stored, self.is_protected) = (stored, false);
    }

    /// Tries to write the unsaved change.
    pub fn save(&mut self, storage: &mut impl Storage) {
        if let Some(change) = self.unsaved.take() {
            let is_done = if self.is_protected {
                change.is_none()
            } else {
                self.write(storage, change.as_ref())
            };
            self.unsaved = (!is_done).then_some(change);
        }
    }

    /// Makes storage hold `content` and returns true, or leaves it as it was.
    ///
    /// New pieces go in before the text that lists them, and old ones come out after it, so
    /// another tab never finds a piece missing.
    pub fn write(&mut self, storage: &mut impl Storage, content: Option<&Content>) -> bool {
        if content.is_none() && self.stored.is_none() {
            return true;
        }
        let (added, dropped) = piece_changes(self.stored.as_deref(), content);
        let piece_key = |id: &str| key(&Piece::name(&self.name, id));
        let text = content.map(|content| content.text.as_str());
        let is_written =
            added.iter().all(|piece| storage.set(&piece_key(&piece.id), Some(&piece.text)))
                && storage.set(&key(&self.name), text);
        if is_written {
            for id in dropped {
                storage.set(&piece_key(&id), None);
            }
            self.stored = text.map(str::to_owned);
        } else {
            for piece in added {
                storage.set(&piece_key(&piece.id), None);
            }
        }
        is_written
    }
}

/// The pieces that `new` has and the record `old` does not, and the ids of those that it drops.
pub(super) fn piece_changes<'a>(
    old: Option<&str>,
    new: Option<&'a Content>,
) -> (Vec<&'a Piece>, Vec<String>) {
    let (mut old, new) = (piece_ids(old), new.map_or(&[][..], |content| &content.pieces));
    let added = new.iter().filter(|piece| !old.iter().any(|id| **id == *piece.id)).collect();
    old.retain(|id| !new.iter().any(|piece| **id == *piece.id));
    (added, old)
}

/// Where storage keeps the record or piece `name`.
pub(super) fn key(name: &str) -> String {
    [PREFIX, name].concat()
}
