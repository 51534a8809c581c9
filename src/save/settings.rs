use serde::{Deserialize, Serialize};

use super::Record;
use crate::{game::MistakeMode, language::Language, logic::Level};

/// The colours of the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system prefers.
    #[default]
    System,
    /// Ink on paper.
    Light,
    /// Light on dark.
    Dark,
    /// Black on white, with heavy lines.
    Contrast,
}

/// The player's choices. One that is missing from a save has its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The last level chosen.
    pub level: Level,
    /// The last mistake mode chosen.
    pub mode: MistakeMode,
    /// The language, unless it follows the browser.
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// Whether moves make a sound.
    pub sound: bool,
    /// Whether they make the device vibrate.
    pub vibration: bool,
    /// Whether the screen stays on during play.
    pub keep_awake: bool,
    /// Whether the player chooses a digit and then taps cells.
    pub digit_first: bool,
    /// Whether an entry leaves the notes of its peers.
    pub tidy_notes: bool,
    /// Whether the clock shows.
    pub show_clock: bool,
    /// Whether the selected cell's row, column and box are shaded.
    pub shade_peers: bool,
    /// Whether the cells with the selected digit are highlighted.
    pub highlight_digits: bool,
    /// Whether the notes with it are.
    pub highlight_notes: bool,
    /// Whether the pad is on the left.
    pub pad_on_left: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            mode: MistakeMode::Unlimited,
            language: None,
            theme: Theme::System,
            sound: true,
            vibration: false,
            keep_awake: true,
            digit_first: false,
            tidy_notes: true,
            show_clock: true,
            shade_peers: true,
            highlight_digits: true,
            highlight_notes: true,
            pad_on_left: false,
        }
    }
}

impl Record for Settings {
    const NAME: &str = "settings";
}
