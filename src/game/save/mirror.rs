//! The second copy of every record, which outlives a crash of the browser.
//!
//! After a crash, storage is as it was some time before. Of its text and the mirror's, the one
//! with the later `saved_at` is the player's last.

use super::{
    entry::{Entry, key, piece_changes},
    record::{Content, Piece, Unread, to_json},
    storage::Storage,
};

/// How long the mirror remembers a removal: far longer than storage takes to reach the disk.
const REMOVAL_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Mirrors all that `entry` needs in order to become `new`, but for the text itself.
pub(super) fn prepare(storage: &mut impl Storage, entry: &Entry, new: Option<&Content>) {
    let (added, dropped) = piece_changes(entry.text(), new);
    for piece in added {
        storage.set_mirror(&Piece::name(&entry.name, &piece.id), Some(&piece.text));
    }
    for id in dropped {
        storage.set_mirror(&Piece::name(&entry.name, &id), None);
    }
}

/// Mirrors the change of `entry` to `new`. A removal is kept as a record with no data.
pub(super) fn write(storage: &mut impl Storage, entry: &Entry, new: Option<&Content>, now: i64) {
    prepare(storage, entry, new);
    let removal = || Unread { version: 0, saved_at: Some(now), pieces: Vec::new(), data: None };
    match new {
        Some(content) => storage.set_mirror(&entry.name, Some(&content.text)),
        None => storage.set_mirror(&entry.name, Some(&to_json(&removal()))),
    }
}

/// The records of which storage has lost the last change, each with that change as unsaved.
pub(super) fn recover(storage: &mut impl Storage) -> Vec<Entry> {
    let mirror = Mirror(storage.take_mirror());
    let mut recovered = Vec::new();
    for (name, text) in &mirror.0 {
        if !mirror.is_needed(name, storage.now()) {
            storage.set_mirror(name, None);
        } else if !name.starts_with(Piece::PREFIX) {
            recovered.extend(mirror.recover(storage, name, text));
        }
    }
    recovered
}

/// When a stored text was saved. One of version 1 may not say, and is then older than any mirror.
fn last_change(text: &str) -> Option<i64> {
    let record = Unread::parse(text)?;
    record.saved_at.or((record.version == 1).then_some(0))
}

/// What the mirror held when the page opened.
struct Mirror(Vec<(String, String)>);

impl Mirror {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, text)| text.as_str())
    }

    /// Whether `name` is a record, a piece of one or a recent removal.
    fn is_needed(&self, name: &str, now: i64) -> bool {
        if let Some((owner, id)) =
            name.strip_prefix(Piece::PREFIX).and_then(|it| it.rsplit_once(':'))
        {
            return self.get(owner).is_some_and(|text| text.contains(id));
        }
        self.get(name).and_then(Unread::parse).is_some_and(|record| {
            record.data.is_some() || record.saved_at > Some(now.saturating_sub(REMOVAL_MILLIS))
        })
    }

    fn recover(&self, storage: &impl Storage, name: &str, text: &str) -> Option<Entry> {
        let (record, mut entry) = (Unread::parse(text)?, Entry::new(name));
        entry.refresh(storage);
        let is_behind = match entry.stored.as_deref() {
            None => record.data.is_some(),
            Some(stored) => last_change(stored).is_some_and(|time| Some(time) < record.saved_at),
        };
        if !is_behind {
            return None;
        }
        let find =
            |piece: &str| self.get(piece).map(str::to_owned).or_else(|| storage.get(&key(piece)));
        let content = record.data.map(|_| Content::gather(name, text.to_owned(), &find));
        // If the mirror once failed to take a piece, the earlier text is better than a broken one.
        let is_whole = content.as_ref().is_none_or(Content::is_whole);
        is_whole.then_some(Entry { unsaved: Some(content), ..entry })
    }
}
