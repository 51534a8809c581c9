//! A message that takes no arguments.

use super::{Language, Message, sentences};

/// Names a fixed text. The constants of [`keys`](super::keys) are these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The name of its Fluent file, behind a second reference so that a key is two words.
    pub(super) file: &'static &'static str,
    pub(super) place: usize,
}

impl Phrase {
    /// What it says in `language`.
    pub fn get(self, language: Language) -> &'static str {
        let entry = &sentences::file(language, self.file).entries[self.place];
        entry.plain.get_or_init(|| Message::from(self).get(language))
    }
}
