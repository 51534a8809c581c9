use leptos::prelude::*;
use nonet::{
    Cell, Digit,
    game::{Action, Colour, MoveKind},
    grid::CellSet,
    i18n::speech,
};

use super::{Announcer, Play, Preferences, effect, keep};

/// What the pad's keys write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadMode {
    Digits,
    Notes,
    Colours,
}

/// The selection and the pad's mode, which are outside undo, and how they turn keys into moves.
pub struct Input {
    preferences: &'static Preferences,
    announcer: &'static Announcer,
    play: &'static Play,
    selection: RwSignal<CellSet>,
    /// Where the selection is or last was: the board's one tab stop.
    cursor: RwSignal<Cell>,
    /// The digit of the pad key that is pressed in.
    chosen: RwSignal<Option<Digit>>,
    mode: RwSignal<PadMode>,
}

impl Input {
    pub(super) fn start(
        preferences: &'static Preferences,
        announcer: &'static Announcer,
        play: &'static Play,
    ) -> &'static Self {
        let input = keep(Self {
            preferences,
            announcer,
            play,
            selection: RwSignal::default(),
            cursor: RwSignal::new(Cell::FIRST),
            chosen: RwSignal::new(None),
            mode: RwSignal::new(PadMode::Digits),
        });
        // A new game, or the end of one, starts from a clean slate.
        effect(move || {
            let _ = (play.started(), play.outcome());
            input.clear();
            input.mode.set(PadMode::Digits);
        });
        input
    }

    pub fn selection(&self) -> CellSet {
        self.selection.get()
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.get()
    }

    pub fn chosen(&self) -> Option<Digit> {
        self.chosen.get()
    }

    pub fn mode(&self) -> PadMode {
        self.mode.get()
    }

    /// The digit to highlight: the chosen one, or else that of the one selected cell.
    pub fn highlighted(&self) -> Option<Digit> {
        self.chosen().or_else(|| {
            let cell = self.selection().single()?;
            self.play.with(|game| game.board()[cell].digit)?
        })
    }

    /// Selects one cell.
    pub fn select(&self, cell: Cell) {
        self.set_selection(CellSet::of(cell), cell);
    }

    /// Adds a cell to the selection.
    pub fn extend(&self, cell: Cell) {
        self.set_selection(self.selection().with(cell), cell);
    }

    /// Adds a cell to the selection, or takes it out.
    pub fn toggle(&self, cell: Cell) {
        if self.selection().contains(cell) {
            self.selection.update(|selection| selection.remove(cell));
        } else {
            self.extend(cell);
        }
    }

    /// Clears the selection and the chosen digit.
    pub fn clear(&self) {
        self.selection.set(CellSet::EMPTY);
        self.chosen.set(None);
    }

    /// Completes a tap on the selected cell: it takes the chosen digit or, if it was already
    /// selected before the tap, is selected no longer.
    pub fn tap(&self, was_selected: bool) {
        match self.chosen().filter(|_| self.is_digit_first()) {
            Some(digit) => self.write(digit),
            None if was_selected => self.selection.set(CellSet::EMPTY),
            None => {}
        }
    }

    /// Switches the pad to `mode`, or back to digits if it is in that mode.
    pub fn toggle_mode(&self, mode: PadMode) {
        let is_on = self.mode() != mode;
        // Colouring follows one digit from cell to cell, so its highlight stays.
        if is_on && mode == PadMode::Colours {
            self.chosen.set(self.highlighted());
        } else if !self.selection().is_empty() && !self.preferences.get().digit_first {
            self.chosen.set(None);
        }
        self.mode.set(if is_on { mode } else { PadMode::Digits });
    }

    /// A pad key is pressed.
    pub fn press(&self, digit: Digit) {
        if self.is_digit_first() && self.selection().len() < 2 {
            self.selection.set(CellSet::EMPTY);
        }
        self.write(digit);
    }

    /// Writes a digit, note or colour in the selection or, with none, highlights the digit.
    pub fn write(&self, digit: Digit) {
        let selection = self.selection();
        match (self.mode(), selection.single()) {
            (PadMode::Colours, _) => {
                Colour::ALL.get(digit.index()).into_iter().for_each(|&it| self.paint(it));
            }
            _ if selection.is_empty() => {
                self.chosen.set(Some(digit).filter(|_| self.chosen() != Some(digit)));
            }
            (PadMode::Digits, Some(cell)) => {
                self.act(&Action::Enter { cell, digit, tidy: self.preferences.get().tidy_notes });
            }
            // One digit in several cells can only be meant as a note.
            _ => self.note(digit),
        }
    }

    pub fn note(&self, digit: Digit) {
        self.act(&Action::Note(self.selection(), digit));
    }

    pub fn paint(&self, colour: Colour) {
        self.act(&Action::Paint(self.selection(), Some(colour)));
    }

    pub fn erase(&self) {
        self.act(&match self.mode() {
            PadMode::Colours => Action::Paint(self.selection(), None),
            _ => Action::Erase(self.selection()),
        });
    }

    /// Makes a move. The selection follows one that the player did not aim.
    pub fn act(&self, action: &Action) {
        match (self.play.dispatch(action), action) {
            (Some(made), _) => {
                if let (MoveKind::Undo | MoveKind::Redo | MoveKind::Advice, Some(cell)) =
                    (made.kind, made.cell)
                {
                    self.select(cell);
                }
            }
            (None, _) if !self.play.is_running() => {}
            (None, Action::Undo) => self.announcer.say_phrase(speech::NOTHING_TO_UNDO),
            (None, Action::Redo) => self.announcer.say_phrase(speech::NOTHING_TO_REDO),
            (None, &Action::Enter { cell, .. }) => {
                if self.play.started().is_some_and(|it| it.puzzle.givens()[cell].is_some()) {
                    self.announcer.say_phrase(speech::GIVEN_STAYS);
                }
            }
            (None, _) => {}
        }
    }

    fn is_digit_first(&self) -> bool {
        self.preferences.get().digit_first && self.mode() != PadMode::Colours
    }

    fn set_selection(&self, selection: CellSet, cursor: Cell) {
        self.selection.set(selection);
        self.cursor.set(cursor);
        if !self.preferences.get().digit_first && self.mode() != PadMode::Colours {
            self.chosen.set(None);
        }
    }
}
