//! The settings, as an object in which each field stands alone.
//!
//! Version 2 looks like version 1. Its number keeps away the first release, which dropped the
//! fields that it did not know, and took an unknown language for damage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use super::names::{Name, Named};
use crate::game::{
    self,
    save::record::{Format, Record, from_json},
};

#[derive(Default, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, Box<RawValue>>);

impl Format for Settings {
    const VERSION: u32 = 2;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}

impl Settings {
    fn field<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        from_json(self.0.get(name)?.get())
    }

    fn choice<T: Name>(&self, name: &str) -> Option<T> {
        self.field(name).map(|Named(choice)| choice)
    }

    /// A field that is missing, or has a value unknown to this release, has its default.
    fn load(&self) -> game::Settings {
        let default = game::Settings::default();
        let mut settings = game::Settings {
            level: self.choice("level").unwrap_or(default.level),
            mode: self.choice("mode").unwrap_or(default.mode),
            language: self.choice("language"),
            theme: self.choice("theme").unwrap_or(default.theme),
            ..default
        };
        for (name, switch) in switches(&mut settings) {
            *switch = self.field(name).unwrap_or(*switch);
        }
        settings
    }
}

fn switches(settings: &mut game::Settings) -> [(&'static str, &mut bool); 19] {
    [
        ("sound", &mut settings.sound),
        ("vibration", &mut settings.vibration),
        ("keep_awake", &mut settings.keep_awake),
        ("digit_first", &mut settings.digit_first),
        ("tidy_notes", &mut settings.tidy_notes),
        ("show_clock", &mut settings.show_clock),
        ("shade_peers", &mut settings.shade_peers),
        ("highlight_digits", &mut settings.highlight_digits),
        ("highlight_notes", &mut settings.highlight_notes),
        ("pad_on_left", &mut settings.pad_on_left),
        ("all_notes", &mut settings.all_notes),
        ("quick_ending", &mut settings.quick_ending),
        ("quick_ending_offered", &mut settings.quick_ending_offered),
        ("first_game_seen", &mut settings.first_game_seen),
        ("expert_tools", &mut settings.expert_tools),
        ("marks_in_middle", &mut settings.marks_in_middle),
        ("highlight_pairs", &mut settings.highlight_pairs),
        ("labels", &mut settings.labels),
        ("patterns", &mut settings.patterns),
    ]
}

fn fields(mut settings: game::Settings) -> Vec<(&'static str, Box<RawValue>)> {
    fn json(value: impl Serialize) -> Box<RawValue> {
        to_raw_value(&value).expect("settings are plain data")
    }
    let mut fields = vec![
        ("level", json(settings.level.stored_name())),
        ("mode", json(settings.mode.stored_name())),
        ("language", json(settings.language.map(Name::stored_name))),
        ("theme", json(settings.theme.stored_name())),
    ];
    fields.extend(switches(&mut settings).into_iter().map(|(name, is_on)| (name, json(*is_on))));
    fields
}

impl Record for game::Settings {
    const NAME: &str = "settings";
    type Stored = Settings;

    fn load(stored: &Settings) -> Option<Self> {
        Some(stored.load())
    }

    /// An unknown value stays until the player changes that very setting.
    fn store(&self, stored: &mut Settings) {
        for ((name, old), (_, new)) in fields(stored.load()).into_iter().zip(fields(*self)) {
            if old.get() != new.get() || !stored.0.contains_key(name) {
                stored.0.insert(name.to_owned(), new);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::Level,
        game::{Language, MistakeMode, Theme},
    };

    #[test]
    fn every_setting_comes_back_as_it_was_stored() {
        // No field has its default, and none may be left out.
        let settings = game::Settings {
            level: Level::Insane,
            mode: MistakeMode::Lives,
            language: Some(Language::Russian),
            theme: Theme::Contrast,
            sound: false,
            vibration: true,
            keep_awake: false,
            digit_first: true,
            tidy_notes: false,
            show_clock: false,
            shade_peers: false,
            highlight_digits: false,
            highlight_notes: false,
            pad_on_left: true,
            all_notes: true,
            quick_ending: true,
            quick_ending_offered: true,
            first_game_seen: true,
            expert_tools: true,
            marks_in_middle: true,
            highlight_pairs: true,
            labels: true,
            patterns: true,
        };
        let mut stored = Settings::default();
        settings.store(&mut stored);
        assert_eq!(stored.load(), settings);
    }
}
