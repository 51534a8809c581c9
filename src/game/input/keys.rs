//! What each key of the keyboard means, on any layout.

use crate::engine::{Digit, HouseKind};

/// What a browser says of a key press.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    /// What the key means on the player's layout.
    pub key: String,
    /// Where the key is.
    pub code: String,
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Ctrl or Cmd is.
    pub control: bool,
    /// Whether Alt is.
    pub alt: bool,
    /// Whether Num Lock is on.
    pub num_lock: bool,
    /// Whether the player has chosen SudokuPad's keys.
    pub is_sudokupad: bool,
}

/// What the player asks for with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Moves so many rows down and columns right.
    Move(i8, i8),
    /// Moves likewise, and adds that cell to the selection.
    Extend(i8, i8),
    /// Moves to the next empty cell.
    NextEmpty,
    /// Moves to the previous one.
    PreviousEmpty,
    /// Enters a digit.
    Digit(Digit),
    /// Enters a note.
    Note(Digit),
    /// Erases.
    Erase,
    /// Switches note mode.
    NoteMode,
    /// Shows or hides the colours.
    Palette,
    /// Fills in all notes.
    FillNotes,
    /// Undoes.
    Undo,
    /// Redoes.
    Redo,
    /// Opens or deepens a hint.
    Hint,
    /// Applies a hint.
    Confirm,
    /// Closes a hint, or clears the selection.
    Cancel,
    /// Reads out the current row, column or box.
    Read(HouseKind),
    /// Opens the menu.
    Menu,
    /// Lists the shortcuts.
    Help,
}

impl Command {
    /// Whether holding the key gives the command again and again.
    pub const fn repeats(self) -> bool {
        matches!(
            self,
            Self::Move(..)
                | Self::Extend(..)
                | Self::NextEmpty
                | Self::PreviousEmpty
                | Self::Undo
                | Self::Redo
        )
    }
}

impl KeyPress {
    /// The command, unless the key is left to the browser.
    pub fn command(&self) -> Option<Command> {
        let is_taken = self.sudokupad_command().is_some();
        if is_taken || self.alt || self.control && self.letter() != Some('z') {
            return None;
        }
        self.on_digit_key().or_else(|| self.on_named_key()).or_else(|| self.on_letter_key())
    }

    fn on_digit_key(&self) -> Option<Command> {
        let Some(digit) = Digit::new(self.number()?) else { return Some(Command::Erase) };
        // With Num Lock on, Windows hides Shift and sends the key's other meaning instead.
        let is_shifted = self.shift || self.has_numpads_other_meaning();
        Some(if is_shifted { Command::Note(digit) } else { Command::Digit(digit) })
    }

    /// The number on the key. It goes by place, since Shift+3 is `#` or `№`, and AZERTY's 1 is `&`.
    pub(super) fn number(&self) -> Option<u8> {
        // Without Num Lock the numpad is for moving. Its 0 is then Insert, and may as well erase.
        let is_off = !self.num_lock && self.has_numpads_other_meaning() && self.code != "Numpad0";
        let place = self.code.strip_prefix("Numpad").filter(|_| !is_off);
        place.or(self.code.strip_prefix("Digit"))?.parse().ok()
    }

    /// Whether it is a key of the numpad that says it is an arrow, Home or the like.
    pub(super) fn has_numpads_other_meaning(&self) -> bool {
        // An input method may type a full-width digit.
        let is_named = self.meaning().starts_with(|it: char| it.is_ascii_alphabetic());
        self.code.starts_with("Numpad") && is_named
    }

    /// What the key means. An input method hides that, but not where the key is.
    pub fn meaning(&self) -> &str {
        match (self.key.as_str(), self.code.as_str()) {
            ("Process", "Slash") if self.shift => "?",
            ("Process", "Period") | ("。", _) => ".",
            ("Process", "Minus") => "-",
            ("Process", "Space") => " ",
            ("Process", code) => code.strip_prefix("Numpad").unwrap_or(code),
            (key, _) => key,
        }
    }

    fn on_named_key(&self) -> Option<Command> {
        Some(match self.meaning() {
            "ArrowUp" => self.step(-1, 0),
            "ArrowDown" => self.step(1, 0),
            "ArrowLeft" => self.step(0, -1),
            "ArrowRight" => self.step(0, 1),
            "Backspace" | "Delete" => Command::Erase,
            "Enter" => Command::Confirm,
            "Escape" => Command::Cancel,
            "F1" | "?" | "？" => Command::Help,
            _ => return None,
        })
    }

    fn on_letter_key(&self) -> Option<Command> {
        Some(match self.letter()? {
            'w' => self.step(-1, 0),
            's' => self.step(1, 0),
            'a' => self.step(0, -1),
            'd' => self.step(0, 1),
            'e' if self.shift => Command::PreviousEmpty,
            'e' => Command::NextEmpty,
            'n' => Command::NoteMode,
            'p' => Command::Palette,
            'f' => Command::FillNotes,
            'z' if self.control && self.shift => Command::Redo,
            'z' => Command::Undo,
            'y' => Command::Redo,
            'h' => Command::Hint,
            'r' => Command::Read(HouseKind::Row),
            'c' => Command::Read(HouseKind::Column),
            'b' => Command::Read(HouseKind::Box),
            'm' => Command::Menu,
            _ => return None,
        })
    }

    /// The Latin letter that the key types or, on a layout such as Russian, that is in its place.
    pub(super) fn letter(&self) -> Option<char> {
        let latin = |text: &str| match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
            _ => None,
        };
        latin(&self.key).or_else(|| latin(self.code.strip_prefix("Key")?))
    }

    const fn step(&self, down: i8, right: i8) -> Command {
        if self.shift { Command::Extend(down, right) } else { Command::Move(down, right) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: &str, key: &str) -> KeyPress {
        KeyPress { code: code.into(), key: key.into(), ..KeyPress::default() }
    }

    fn shifted(code: &str, key: &str) -> KeyPress {
        KeyPress { shift: true, ..press(code, key) }
    }

    fn digit(value: u8) -> Digit {
        Digit::new(value).unwrap()
    }

    #[test]
    fn digits_go_by_their_place() {
        assert_eq!(press("Digit1", "&").command(), Some(Command::Digit(digit(1))));
        assert_eq!(shifted("Digit3", "№").command(), Some(Command::Note(digit(3))));
        assert_eq!(press("Numpad0", "0").command(), Some(Command::Erase));
        assert_eq!(press("NumpadAdd", "+").command(), None);
    }

    #[test]
    fn the_shift_that_windows_hides_makes_a_note() {
        let numpad = |key| KeyPress { num_lock: true, ..press("Numpad4", key) }.command();
        assert_eq!(numpad("ArrowLeft"), Some(Command::Note(digit(4))));
        assert_eq!(numpad("4"), Some(Command::Digit(digit(4))));
    }

    #[test]
    fn without_num_lock_the_numpad_moves_and_enters_nothing() {
        assert_eq!(press("Numpad4", "ArrowLeft").command(), Some(Command::Move(0, -1)));
        assert_eq!(shifted("Numpad2", "ArrowDown").command(), Some(Command::Extend(1, 0)));
        assert_eq!(press("NumpadDecimal", "Delete").command(), Some(Command::Erase));
        for (code, key) in [("Numpad7", "Home"), ("Numpad5", "Clear")] {
            assert_eq!(press(code, key).command(), None, "{key}");
            assert_eq!(KeyPress { control: true, ..press(code, key) }.expert_command(), None);
        }
        // A Mac has no Num Lock.
        assert_eq!(press("Numpad4", "4").command(), Some(Command::Digit(digit(4))));
    }

    #[test]
    fn letters_go_by_meaning_if_latin_and_otherwise_by_place() {
        assert_eq!(press("KeyW", "z").command(), Some(Command::Undo));
        assert_eq!(press("KeyW", "ц").command(), Some(Command::Move(-1, 0)));
        assert_eq!(shifted("KeyD", "D").command(), Some(Command::Extend(0, 1)));
    }

    #[test]
    fn an_input_method_changes_no_key() {
        for (code, key, full_width) in [
            ("Digit4", "4", "４"),
            ("Numpad4", "4", "４"),
            ("KeyH", "h", "ｈ"),
            ("ArrowUp", "ArrowUp", "ArrowUp"),
            ("Backspace", "Backspace", "Backspace"),
            ("NumpadEnter", "Enter", "Enter"),
        ] {
            let command = |key| KeyPress { num_lock: true, ..press(code, key) }.command();
            assert!(command(key).is_some());
            assert_eq!([command("Process"), command(full_width)], [command(key); 2], "{code}");
        }
        for key in ["Process", "？"] {
            assert_eq!(shifted("Slash", key).command(), Some(Command::Help));
        }
        for (code, key) in [("Period", "."), ("Minus", "-"), ("Space", " "), ("Home", "Home")] {
            assert_eq!(press(code, "Process").meaning(), key);
        }
    }

    #[test]
    fn a_question_mark_is_help_unless_it_is_on_a_digit() {
        assert_eq!(shifted("KeyM", "?").command(), Some(Command::Help));
        assert_eq!(shifted("Digit7", "?").command(), Some(Command::Note(digit(7))));
    }

    #[test]
    fn the_browser_keeps_every_shortcut_but_undo_and_redo() {
        let control = |press| KeyPress { control: true, ..press }.command();
        assert_eq!(control(press("KeyZ", "я")), Some(Command::Undo));
        assert_eq!(control(shifted("KeyZ", "Z")), Some(Command::Redo));
        assert_eq!([control(press("KeyR", "r")), control(press("Digit1", "1"))], [None, None]);
        assert_eq!(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }.command(), None);
    }
}
