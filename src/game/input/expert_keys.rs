//! The keys of the expert tools. They are SudokuPad's, but for those that already mean something:
//! Shift writes a note, Z undoes and C reads a column. A setting gives those to the tools too.

use super::{Intent, KeyPress, PadMode};
use crate::{engine::Digit, game::Action};

/// What the player asks of the expert tools with a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExpertCommand {
    /// Something of the pad's.
    Send(Intent),
    /// Goes to this mode, or stays in it.
    Choose(PadMode),
    /// Goes to the next mode, or the previous.
    Cycle {
        /// Whether to the previous.
        backwards: bool,
    },
    /// Checks the player's chain.
    CheckChain,
    /// Switches the highlight of cells with two candidates.
    Pairs,
}

impl KeyPress {
    /// The mode that these modifiers borrow for a digit.
    pub const fn borrowed_mode(&self) -> Option<PadMode> {
        match (self.control, self.shift, self.alt) {
            (true, true, false) => Some(PadMode::Colours),
            (false, true, false) if self.is_sudokupad => Some(PadMode::Corner),
            (true, false, false) | (false, true, false) => Some(PadMode::Notes),
            (false, false, true) => Some(PadMode::Corner),
            // Ctrl with Alt is AltGr, which types a character.
            _ => None,
        }
    }

    /// What the key means in SudokuPad, if the player has chosen that and it differs.
    pub(super) fn sudokupad_command(&self) -> Option<ExpertCommand> {
        if !self.is_sudokupad || self.alt {
            return None;
        }
        if let Some(digit) = self.number().and_then(Digit::new) {
            let is_corner = !self.control && (self.shift || self.has_numpads_other_meaning());
            return is_corner
                .then_some(ExpertCommand::Send(Intent::Borrow(PadMode::Corner, digit)));
        }
        Some(match (self.letter()?, self.control, self.shift) {
            ('z', false, false) => ExpertCommand::Choose(PadMode::Digits),
            ('x', false, false) => ExpertCommand::Choose(PadMode::Corner),
            ('c', false, false) => ExpertCommand::Choose(PadMode::Notes),
            ('v', false, false) => ExpertCommand::Choose(PadMode::Colours),
            ('y', true, false) => ExpertCommand::Send(Intent::Act(Action::Redo)),
            _ => return None,
        })
    }

    /// The command, unless [`command`](Self::command) or the browser has the key.
    pub fn expert_command(&self) -> Option<ExpertCommand> {
        let send = |intent| Some(ExpertCommand::Send(intent));
        if let Some(command) = self.sudokupad_command() {
            return Some(command);
        }
        if self.code == "Space" && !self.alt {
            return Some(ExpertCommand::Cycle { backwards: self.control || self.shift });
        }
        if self.control || self.alt {
            // Alt with the numpad types a character by its code.
            let number =
                self.number().filter(|_| !(self.alt && self.code.starts_with("Numpad")))?;
            return send(Intent::Borrow(self.borrowed_mode()?, Digit::new(number)?));
        }
        match (self.letter()?, self.shift) {
            ('x', _) => send(Intent::Switch(PadMode::Corner)),
            ('v', _) => send(Intent::Switch(PadMode::Colours)),
            ('l', false) => send(Intent::Switch(PadMode::Links)),
            ('l', true) => send(Intent::OtherLinkKind),
            ('t', false) => send(Intent::Act(Action::SetBookmark)),
            ('t', true) => send(Intent::Act(Action::ReturnToBookmark)),
            ('k', _) => Some(ExpertCommand::CheckChain),
            ('g', _) => Some(ExpertCommand::Pairs),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::Command;

    fn press(code: &str, key: &str, modifiers: &str) -> KeyPress {
        let [control, shift, alt] = ['c', 's', 'a'].map(|it| modifiers.contains(it));
        KeyPress { code: code.into(), key: key.into(), control, shift, alt, ..KeyPress::default() }
    }

    #[test]
    fn a_modifier_borrows_a_mode_on_any_layout() {
        let three = Digit::new(3).unwrap();
        for (modifiers, mode) in
            [("c", PadMode::Notes), ("a", PadMode::Corner), ("cs", PadMode::Colours)]
        {
            let command = press("Digit3", "№", modifiers).expert_command();
            assert_eq!(command, Some(ExpertCommand::Send(Intent::Borrow(mode, three))));
        }
        assert_eq!(press("Digit3", "#", "ca").expert_command(), None);
        assert_eq!(press("KeyK", "л", "").expert_command(), Some(ExpertCommand::CheckChain));
    }

    #[test]
    fn sudokupads_keys_take_the_place_of_nonets_where_they_differ() {
        let meanings = |code, key, modifiers| {
            let press = KeyPress { is_sudokupad: true, ..press(code, key, modifiers) };
            (press.command(), press.expert_command())
        };
        let three = Digit::new(3).unwrap();
        let mark = |mode| (None, Some(ExpertCommand::Send(Intent::Borrow(mode, three))));
        assert_eq!(meanings("Digit3", "#", "s"), mark(PadMode::Corner));
        assert_eq!(meanings("Digit3", "3", "c"), mark(PadMode::Notes));
        assert_eq!(meanings("Digit3", "3", ""), (Some(Command::Digit(three)), None));
        assert_eq!(meanings("KeyZ", "я", ""), (None, Some(ExpertCommand::Choose(PadMode::Digits))));
        assert_eq!(meanings("KeyZ", "z", "c"), (Some(Command::Undo), None));
    }

    #[test]
    fn no_key_has_two_meanings_and_the_browsers_letters_pass() {
        let letters = ('a'..='z').map(|it| (format!("Key{}", it.to_ascii_uppercase()), it));
        for (code, key) in letters.chain(('0'..='9').map(|it| (format!("Digit{it}"), it))) {
            for modifiers in ["", "s", "c", "cs", "a"] {
                let press = press(&code, &key.to_string(), modifiers);
                let is_taken = press.command().is_some()
                    || key.is_alphabetic() && (press.control || press.alt);
                assert!(!is_taken || press.expert_command().is_none(), "{code} {modifiers}");
            }
        }
    }
}
