//! The player's choices.

use serde::{Deserialize, Serialize};

use super::{Category, Language, MistakeMode, Symbols};
use crate::engine::{Kind, Level, Rules};

/// The colours of the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// The colour of the player's digits, the selection and the controls. None is red or amber, which
/// mistakes and hints have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    /// As a ballpoint writes.
    #[default]
    Blue,
    /// Between blue and green.
    Teal,
    /// A leaf's.
    Green,
    /// A copying pencil's.
    Violet,
}

/// A set of kinds. It is stored as a number, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KindSet(u8);

const _: () =
    assert!(Kind::ALL.len() <= u8::BITS as usize, "a `KindSet` needs a bit for each kind");

impl KindSet {
    /// Whether it has `kind`.
    pub const fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    /// Adds `kind`.
    pub const fn insert(&mut self, kind: Kind) {
        self.0 |= 1 << kind as u8;
    }
}

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The last kind chosen.
    pub kind: Kind,
    /// The last level chosen.
    pub level: Level,
    /// The last mistake mode chosen.
    pub mode: MistakeMode,
    /// The language, unless it follows the browser.
    pub language: Option<Language>,
    /// The colours.
    pub theme: Theme,
    /// The accent, which high contrast ignores.
    pub accent: Accent,
    /// What stands for the digits, on the boards that it suits.
    pub symbols: Symbols,
    /// Whether a pad of three rows has 7, 8 and 9 on top.
    pub numpad: bool,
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
    /// Whether each game starts with all its notes.
    pub all_notes: bool,
    /// Whether Finish is offered, and a double tap enters a cell's only note.
    pub quick_ending: bool,
    /// Whether a wrong digit is red at once, also without lives.
    pub mark_wrong_digits: bool,
    /// Whether the first game was played to its end, or skipped at its start.
    pub first_game_seen: bool,
    /// Whether the player has been told that the browser may delete their games.
    pub eviction_explained: bool,
    /// Whether the row of modes and the other expert tools are on.
    pub expert_tools: bool,
    /// Whether they have been offered on a hard puzzle.
    pub expert_tools_offered: bool,
    /// Whether, with them, the keys are SudokuPad's.
    pub sudokupad_keys: bool,
    /// Whether, with them, centre marks are in the middle of every cell.
    pub marks_in_middle: bool,
    /// Whether, with them, cells with two candidates are highlighted.
    pub highlight_pairs: bool,
    /// Whether, with them, the rows and columns are numbered, and cells are named by them.
    pub labels: bool,
    /// Whether the player's colours have patterns.
    pub patterns: bool,
    /// Whether the small boards show shapes, whatever the others show.
    pub shapes: bool,
    /// The kinds whose rule has been shown in a picture.
    pub rules_seen: KindSet,
}

impl Settings {
    /// What Play starts. The chosen level is kept through a kind that lacks it.
    pub fn category(&self) -> Category {
        Category { kind: self.kind, level: self.level }.nearest_made()
    }

    /// What stands for the digits on a board with `rules`.
    pub fn symbols_on(&self, rules: &Rules) -> Symbols {
        let wanted = if self.shapes && rules.size() <= 6 { Symbols::Shapes } else { self.symbols };
        if wanted.suit(rules) { wanted } else { Symbols::Digits }
    }

    /// Whether centre marks are in the middle of every cell.
    pub const fn has_marks_in_middle(&self) -> bool {
        self.expert_tools && self.marks_in_middle
    }

    /// Whether the keys are SudokuPad's.
    pub const fn has_sudokupad_keys(&self) -> bool {
        self.expert_tools && self.sudokupad_keys
    }

    /// Whether the rows and columns are numbered.
    pub const fn has_labels(&self) -> bool {
        self.expert_tools && self.labels
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            kind: Kind::Classic,
            level: Level::Easy,
            mode: MistakeMode::Unlimited,
            language: None,
            theme: Theme::System,
            accent: Accent::Blue,
            symbols: Symbols::Digits,
            numpad: false,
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
            all_notes: false,
            quick_ending: false,
            mark_wrong_digits: false,
            first_game_seen: false,
            eviction_explained: false,
            expert_tools: false,
            expert_tools_offered: false,
            sudokupad_keys: false,
            marks_in_middle: false,
            highlight_pairs: false,
            labels: false,
            patterns: false,
            shapes: false,
            rules_seen: KindSet::default(),
        }
    }
}
