//! Reading key presses.

use nonet::keys::{Command, KeyPress};
use web_sys::KeyboardEvent;

/// What the player asks for with this key, unless it is the browser's.
pub fn command(event: &KeyboardEvent) -> Option<Command> {
    let press = KeyPress {
        key: event.key(),
        code: event.code(),
        shift: event.shift_key(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    press.command()
}
