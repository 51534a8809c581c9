use leptos::{prelude::*, task::spawn_local};
use nonet::{
    game::{Settings, Theme},
    i18n::{Language, Phrase},
};

use super::{Notice, Records, Watch, effect, keep};
use crate::platform::{
    languages::{self, Part, load},
    page,
};

/// The settings, and the language that follows from them.
pub struct Preferences {
    records: &'static Records,
    settings: Memo<Settings>,
    /// It follows the settings once a language's sentences have arrived.
    language: RwSignal<Language>,
}

impl Preferences {
    pub(super) fn start(records: &'static Records) -> &'static Self {
        let preferences = keep(Self {
            records,
            settings: Memo::new(|_| records.get::<Settings>()),
            language: RwSignal::new(languages::spoken()),
        });
        effect(move || {
            let settings = preferences.settings.get();
            page::set_theme(settings.theme);
            page::set_flag("data-patterns", settings.patterns || settings.theme == Theme::Contrast);
            page::set_flag("data-marks-in-middle", settings.has_marks_in_middle());
            untrack(|| preferences.switch_language());
        });
        page::listen("online", || preferences.switch_language());
        provide_context(preferences);
        preferences
    }

    fn wanted_language(&self) -> Language {
        self.settings.get_untracked().language.unwrap_or_else(languages::of_browser)
    }

    fn switch_language(&'static self) {
        let wanted = self.wanted_language();
        if wanted == self.language.get_untracked() {
            return self.records.dismiss(Notice::NoLanguage);
        }
        // Both parts, since the lazy code may be here already.
        let (first, lazy) = (load(wanted, Part::First), load(wanted, Part::Lazy));
        spawn_local(async move {
            match (first.await & lazy.await, wanted == self.wanted_language()) {
                (_, false) => {}
                (false, true) => self.records.notify(Notice::NoLanguage),
                (true, true) => {
                    languages::speak(wanted);
                    self.language.set(wanted);
                    self.records.dismiss(Notice::NoLanguage);
                }
            }
        });
    }

    pub fn get(&self) -> Settings {
        self.settings.current()
    }

    pub fn update(&self, change: &dyn Fn(&mut Settings)) {
        self.records.update(change);
    }

    pub fn language(&self) -> Language {
        self.language.current()
    }
}

/// A fixed text for a view, which follows the language.
pub fn t(phrase: Phrase) -> impl Fn() -> &'static str + Copy + Send + Sync {
    let preferences = expect_context::<&Preferences>();
    move || phrase.get(preferences.language())
}

/// A composed text for a view, which follows the language and whatever else it reads.
pub fn say(sentence: impl Fn(Language) -> String + Send + Sync + 'static) -> Signal<String> {
    let preferences = expect_context::<&Preferences>();
    Signal::derive(move || sentence(preferences.language()))
}
