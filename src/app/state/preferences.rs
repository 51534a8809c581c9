use leptos::prelude::*;
use nonet::{
    game::{Settings, Theme},
    i18n::{Language, Phrase},
};

use super::{Records, Watch, effect, keep, state};
use crate::platform::page;

/// The settings, and the language that follows from them.
pub struct Preferences {
    records: &'static Records,
    settings: Memo<Settings>,
    language: Memo<Language>,
}

impl Preferences {
    pub(super) fn start(records: &'static Records) -> &'static Self {
        let settings = Memo::new(|_| records.get::<Settings>());
        // Not from `settings`: an effect that read both memos would miss a change to only that one.
        let language = Memo::new(|_| {
            records.get::<Settings>().language.unwrap_or_else(page::browser_language)
        });
        effect(move || {
            page::set_language(language.get());
            let settings = settings.get();
            page::set_theme(settings.theme);
            page::set_flag("data-patterns", settings.patterns || settings.theme == Theme::Contrast);
            page::set_flag("data-marks-in-middle", settings.has_marks_in_middle());
        });
        keep(Self { records, settings, language })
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
    let preferences = state().preferences;
    move || phrase.get(preferences.language())
}

/// A composed text for a view, which follows the language and whatever else it reads.
pub fn say(sentence: impl Fn(Language) -> String + Send + Sync + 'static) -> Signal<String> {
    let preferences = state().preferences;
    Signal::derive(move || sentence(preferences.language()))
}
