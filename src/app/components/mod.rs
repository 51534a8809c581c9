//! The pieces of the screens.

mod address;
pub mod board;
mod cage_band;
mod check;
mod code_line;
mod confirm;
mod controls;
mod dynamic;
mod eviction;
pub mod expert;
mod figures;
mod file_button;
mod finish;
mod hint;
mod hint_links;
mod house_pictures;
mod keyboard;
mod kinds;
mod language_select;
mod level_filter;
mod menu;
mod message;
mod modal;
mod nav_bar;
mod notices;
mod pad;
mod page;
mod page_link;
mod pause;
mod pips;
mod play_board;
mod puzzle_button;
pub mod race;
mod release;
mod results;
mod rule_pictures;
mod scene;
mod send;
mod shapes_switch;
mod share;
mod shortcuts;
mod start;
mod step_button;
mod technique_icon;
mod thumbnail;
mod tile;
mod top_bar;
mod waiting;

pub use address::{Address, addressed};
pub use cage_band::cage_tint;
pub use check::check_strip;
pub use code_line::CodeLine;
pub use confirm::{Confirm, DangerButton};
pub use controls::{Choice, Choices, Icon, IconButton, Link, Switch};
pub use dynamic::{dynamic, optional, remount};
pub use eviction::{eviction_offer, unexplained_evictor};
pub use figures::{DASH, ending_icon, figure, figure_row, time_or_dash};
pub use file_button::FileButton;
pub use finish::finish_button;
pub use hint::{hint_overlay, hint_panel};
pub use house_pictures::HousePictures;
pub use keyboard::{listen_to_keys, on_command};
pub use kinds::{install_kinds, kind_band};
pub use language_select::LanguageSelect;
pub use level_filter::LevelFilter;
pub use menu::Menu;
pub use message::Message;
pub use modal::Modal;
pub use nav_bar::NavBar;
pub use notices::{Alert, Notices};
pub use pad::Pad;
pub use page::Page;
pub use page_link::{Invitation, PageLink, TodayCard};
pub use pause::Pause;
pub use pips::Pips;
pub use play_board::PlayBoard;
pub use puzzle_button::PuzzleButton;
pub use release::{InstallItem, UpdateOffer};
pub use results::{confetti, results};
pub use rule_pictures::{RulePictures, rules_dialog};
pub use scene::{layer, overlay, overlay_on_notes, sentences, sentences_for, words_for};
pub use share::share_dialog;
pub use shortcuts::{ShortcutList, Shortcuts};
pub use start::{ModeChoice, StartScreen, level_minutes, link_refusal, opening_screen};
pub use step_button::{StepButton, Stepper};
pub use technique_icon::TechniqueIcon;
pub use thumbnail::Thumbnail;
pub use top_bar::TopBar;
pub use waiting::{
    StorageTrouble, failure_notice, from_worker, loaded, loading, pending, waiting, when_loaded,
};

/// The value of an ARIA state.
pub const fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
