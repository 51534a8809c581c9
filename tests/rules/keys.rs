//! The keyboard's table, on an English and a Russian layout.

use nonet::game::input::{Command, KeyPress};

use crate::games::digit;

#[test]
fn a_key_means_the_same_on_an_english_and_a_russian_layout() {
    let (plain, shift, control, both) = ([false; 2], [true, false], [false, true], [true; 2]);
    for (code, keys, [shift, control], command) in [
        ("KeyW", ["w", "ц"], plain, Command::Move(-1, 0)),
        ("KeyA", ["a", "ф"], plain, Command::Move(0, -1)),
        ("KeyS", ["s", "ы"], plain, Command::Move(1, 0)),
        ("KeyD", ["d", "в"], plain, Command::Move(0, 1)),
        ("KeyN", ["n", "т"], plain, Command::NoteMode),
        ("KeyZ", ["z", "я"], plain, Command::Undo),
        ("KeyZ", ["z", "я"], control, Command::Undo),
        ("KeyZ", ["z", "я"], both, Command::Redo),
        ("KeyY", ["y", "н"], plain, Command::Redo),
        ("Digit1", ["1", "1"], plain, Command::Digit(digit(1))),
        ("Digit3", ["#", "№"], shift, Command::Note(digit(3))),
    ] {
        for key in keys {
            let (code, key) = (code.into(), key.into());
            let press = KeyPress { code, key, shift, control, ..KeyPress::default() };
            assert_eq!(press.command(), Some(command), "{press:?}");
        }
    }
}
