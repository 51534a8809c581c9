use leptos::prelude::*;
use nonet::i18n::Message;

use super::{Preferences, Watch, keep};

/// What screen readers are to say next.
pub struct Announcer {
    preferences: &'static Preferences,
    text: RwSignal<String>,
}

impl Announcer {
    pub(super) fn start(preferences: &'static Preferences) -> &'static Self {
        keep(Self { preferences, text: RwSignal::default() })
    }

    /// The last announcement. It notifies even when it is repeated.
    pub fn text(&self) -> String {
        self.text.current()
    }

    pub fn say(&self, message: impl Into<Message>) {
        let language = untrack(|| self.preferences.language());
        self.read_out(message.into().get(language));
    }

    /// Announces a text that is already in the player's language, unless it is empty.
    pub fn read_out(&self, text: String) {
        if !text.is_empty() {
            self.text.set(text);
        }
    }
}
