use leptos::prelude::*;
use nonet::i18n::{Language, Phrase};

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

    /// Announces a sentence, unless it is empty.
    pub fn say(&self, sentence: impl FnOnce(Language) -> String) {
        let text = untrack(|| sentence(self.preferences.language()));
        if !text.is_empty() {
            self.text.set(text);
        }
    }

    pub fn say_phrase(&self, phrase: Phrase) {
        self.say(|language| phrase.get(language).to_owned());
    }
}
