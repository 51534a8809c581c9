//! The pieces of the screens.

pub mod board;
mod code_line;
mod confirm;
mod controls;
mod figures;
mod file_button;
mod fresh;
mod from_worker;
mod hint;
mod keyboard;
mod menu;
mod notices;
mod pad;
mod page;
mod palette;
mod pending;
mod pips;
mod play_board;
mod release;
mod results;
mod scene;
mod setup;
mod share;
mod sheet;
mod shortcuts;
mod side_games;
mod step_button;
mod thumbnail;
mod top_bar;

pub use code_line::CodeLine;
pub use confirm::Confirm;
pub use controls::{Choice, Choices, Icon, IconButton, Link, Switch};
pub use figures::Figures;
pub use file_button::FileButton;
pub use fresh::fresh;
pub use from_worker::from_worker;
pub use hint::{hint_overlay, hint_panel};
pub use keyboard::{listen_to_keys, on_command};
pub use menu::{Menu, Pause};
pub use notices::{Alert, Notices};
pub use pad::Pad;
pub use page::Page;
pub use pending::{failure_notice, pending};
pub use pips::Pips;
pub use play_board::PlayBoard;
use release::{InstallItem, UpdateOffer};
pub use results::Results;
pub use scene::{overlay, sentences};
pub use setup::{Setup, link_refusal};
pub use share::share_dialog;
pub use sheet::Sheet;
pub use shortcuts::{ShortcutList, Shortcuts};
pub use side_games::{SideGame, make_room_dialog};
pub use step_button::StepButton;
pub use thumbnail::Thumbnail;
pub use top_bar::TopBar;

/// The value of an ARIA state.
pub const fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
