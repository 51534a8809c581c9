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
        if self.play.outcome().is_some() {
            return;
        }
        let is_on = self.mode() != mode;
        // Colouring follows one digit from cell to cell, so its highlight stays.
        if is_on && mode == PadMode::Colours {
            self.chosen.set(self.highlighted());
        } else if self.mode() == PadMode::Colours {
            self.chosen.set(None);
        }
        self.mode.set(if is_on { mode } else { PadMode::Digits });
        self.announcer.say_phrase(match (mode, is_on) {
            (PadMode::Colours, true) => speech::COLOURS_ON,
            (PadMode::Colours, false) => speech::COLOURS_OFF,
            (_, true) => speech::NOTES_ON,
            (_, false) => speech::NOTES_OFF,
        });
    }

    /// A pad key is pressed.
    pub fn press(&self, digit: Digit) {
        if self.is_digit_first() && self.selection().len() < 2 {
            self.selection.set(CellSet::EMPTY);
        }
        self.write(digit);
    }

    /// A pad key is held. Returns whether that meant a note, and was not just a slow press.
    pub fn hold(&self, digit: Digit) -> bool {
        let mut meant = self.selection();
        // With the digit first, the cell that was just filled is still selected.
        if self.is_digit_first() {
            meant -= self.play.with(|game| game.board().digits().filled()).unwrap_or_default();
        }
        if !meant.is_empty() {
            self.note(digit);
        }
        !meant.is_empty()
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
                self.announcer.say(|language| speech::chosen(language, self.chosen()));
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
            (None, &Action::Enter { cell, .. }) => self.say_why_not(CellSet::of(cell)),
            (None, &(Action::Note(cells, _) | Action::Erase(cells))) => self.say_why_not(cells),
            (None, _) => {}
        }
    }

    fn say_why_not(&self, cells: CellSet) {
        let givens = self.play.with(|game| game.puzzle().givens().filled()).unwrap_or_default();
        if cells.is_empty() {
            self.announcer.say_phrase(speech::NO_SELECTION);
        } else if cells.is_subset(givens) {
            self.announcer.say_phrase(speech::GIVEN_STAYS);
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
