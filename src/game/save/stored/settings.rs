//! The settings. Versions 1 and 2 have the same form, in which a missing field has its default.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::names::{Name, Named};
use crate::{
    engine::Level,
    game::{
        self, Language, MistakeMode, Theme,
        save::record::{Format, Record, from_json},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Settings(#[serde(with = "Fields")] game::Settings);

#[derive(Serialize, Deserialize)]
#[serde(remote = "game::Settings", default = "game::Settings::default")]
struct Fields {
    #[serde(with = "by_name")]
    level: Level,
    #[serde(with = "by_name")]
    mode: MistakeMode,
    #[serde(with = "by_tag")]
    language: Option<Language>,
    #[serde(with = "by_name")]
    theme: Theme,
    sound: bool,
    vibration: bool,
    keep_awake: bool,
    digit_first: bool,
    tidy_notes: bool,
    show_clock: bool,
    shade_peers: bool,
    highlight_digits: bool,
    highlight_notes: bool,
    pad_on_left: bool,
    all_notes: bool,
    quick_ending: bool,
    quick_ending_offered: bool,
    first_game_seen: bool,
    eviction_explained: bool,
    expert_tools: bool,
    marks_in_middle: bool,
    highlight_pairs: bool,
    labels: bool,
    patterns: bool,
}

mod by_name {
    use super::*;

    pub fn serialize<T: Name, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
        Named(*choice).serialize(to)
    }

    pub fn deserialize<'de, T: Name, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        Named::deserialize(from).map(|Named(choice)| choice)
    }
}

/// Languages come and go with their catalogues, so one that this build lacks is no damage.
mod by_tag {
    use super::*;

    pub fn serialize<S: Serializer>(language: &Option<Language>, to: S) -> Result<S::Ok, S::Error> {
        language.map(Language::tag).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Language>, D::Error> {
        Ok(Option::<String>::deserialize(from)?.and_then(|tag| Language::from_tag(&tag)))
    }
}

impl Format for Settings {
    const VERSION: u32 = 2;

    fn read(_: u32, data: &RawValue) -> Option<Self> {
        from_json(data.get())
    }
}

impl Record for game::Settings {
    const NAME: &str = "settings";
    type Stored = Settings;

    fn load(stored: &Settings) -> Option<Self> {
        Some(stored.0)
    }

    fn store(&self) -> Settings {
        Settings(*self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::save::record::{encode, load};

    #[test]
    fn every_setting_comes_back_as_it_was_stored() {
        // No field has its default, and none may be left out.
        let settings = game::Settings {
            level: Level::Insane,
            mode: MistakeMode::Lives,
            language: Language::from_tag("ru"),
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
            eviction_explained: true,
            expert_tools: true,
            marks_in_middle: true,
            highlight_pairs: true,
            labels: true,
            patterns: true,
        };
        assert_eq!(load(&encode(&settings.store())), Ok(settings));
    }

    #[test]
    fn a_missing_field_or_language_costs_no_other_setting() {
        let text = r#"{"version":1,"data":{"language":"tlh","theme":"dark"}}"#;
        let dark = game::Settings { theme: Theme::Dark, ..game::Settings::default() };
        assert_eq!(load(text), Ok(dark));
    }
}
