use super::{PREFIX, Storage};

/// What is known of one record: what storage holds, and what it ought to.
#[derive(Default)]
pub(super) struct Slot {
    pub(super) name: String,
    stored: Option<String>,
    text: Option<String>,
    /// Whether the two differ. A long game is too large to compare again and again.
    is_ahead: bool,
    /// Whether `stored` has been tried.
    pub(super) checked: bool,
    /// Whether `stored` cannot be read, and must be left where it is.
    pub(super) guarded: bool,
    /// Rises whenever `text` changes.
    pub(super) revision: u32,
}

impl Slot {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// What storage held at the last look.
    pub(super) fn stored(&self) -> Option<&str> {
        self.stored.as_deref()
    }

    /// What it ought to hold, which differs until a write succeeds.
    pub(super) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Returns the text that was there.
    pub(super) fn set_text(&mut self, text: Option<String>) -> Option<String> {
        self.is_ahead = text != self.stored;
        self.revision += 1;
        std::mem::replace(&mut self.text, text)
    }

    pub(super) const fn is_unsaved(&self) -> bool {
        if self.guarded { self.text.is_some() } else { self.is_ahead }
    }

    pub(super) fn write_to(&mut self, storage: &mut impl Storage) {
        if !self.guarded && storage.set(&self.key(), self.text()) {
            self.stored.clone_from(&self.text);
            self.is_ahead = false;
        }
    }

    /// What another tab has written is newer than anything that is waiting here.
    pub(super) fn catch_up(&mut self, storage: &impl Storage) {
        if storage.holds(&self.key(), self.stored()) {
            return;
        }
        // A text that is not Unicode never reads back as it is stored.
        let stored = storage.get(&self.key());
        if stored != self.stored {
            self.stored.clone_from(&stored);
            self.set_text(stored);
            (self.checked, self.guarded) = (false, false);
        }
    }

    fn key(&self) -> String {
        [PREFIX, &self.name].concat()
    }
}
