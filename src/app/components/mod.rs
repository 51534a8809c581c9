//! The pieces of the screens.

pub mod board;
mod controls;
mod fresh;
mod keyboard;
mod menu;
mod notices;
mod pad;
mod page;
mod palette;
mod play_board;
mod results;
mod setup;
mod sheet;
mod shortcuts;
mod top_bar;

pub use controls::{Choice, Choices, Icon, IconButton, Link, Switch};
pub use fresh::fresh;
pub use keyboard::listen_to_keys;
pub use menu::{Menu, Pause};
pub use notices::Notices;
pub use pad::Pad;
pub use page::Page;
pub use play_board::PlayBoard;
pub use results::Results;
pub use setup::Setup;
pub use sheet::Sheet;
pub use shortcuts::{ShortcutList, Shortcuts};
pub use top_bar::TopBar;

/// The value of an ARIA state.
pub const fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}
