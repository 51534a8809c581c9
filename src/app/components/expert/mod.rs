//! The expert tools. All of them download after the first board.

mod bar;
mod chain;
mod keys;
mod menu;
mod modes;
mod offer;
mod overlay;
mod palette;
mod position;

pub use chain::{chain_strip, link_tools};
pub(super) use menu::ExpertItems;
pub use modes::mode_row;
pub use offer::offer;
pub use overlay::{coordinates, labels, links_overlay, play_overlay};
pub use palette::palette;
pub use position::position_dialog;
