//! The givens on the Import page's board, and the changes that Undo takes back.

use leptos::prelude::*;
use nonet::{Cell, Digit, Grid};

use crate::platform::storage;

const STORED_AS: &str = "givens";

/// Far more than typing a whole puzzle takes.
const MOST_UNDOS: usize = 500;

/// How the givens relate to the text box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// They were typed on the board, or came from a file.
    Elsewhere,
    /// They are what the text in the box says.
    Text,
    /// That text has since been edited, and so far says no puzzle. They stay, but cannot be played.
    OutdatedText,
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub givens: RwSignal<Grid>,
    /// The cell in which the player types, once they have begun to.
    pub cursor: RwSignal<Option<Cell>>,
    /// Whether they are being typed, so that a lack of givens is no fault yet.
    pub is_typed: RwSignal<bool>,
    pub origin: RwSignal<Origin>,
    earlier: RwSignal<Vec<(Grid, Option<Cell>, bool)>>,
}

impl Draft {
    /// The givens last for as long as the tab, until they are played: a slip may press Back, and
    /// a phone may discard the page while the player looks at the puzzle elsewhere.
    pub fn new() -> Self {
        let kept = storage::draft(STORED_AS).and_then(|text| text.parse().ok());
        let givens = RwSignal::new(kept.unwrap_or(Grid::EMPTY));
        Effect::new(move || storage::set_draft(STORED_AS, Some(&givens.get().to_string())));
        Self {
            givens,
            cursor: RwSignal::new(None),
            is_typed: RwSignal::new(true),
            origin: RwSignal::new(Origin::Elsewhere),
            earlier: RwSignal::default(),
        }
    }

    /// Lets the next visit to the page begin with an empty board.
    pub fn forget() {
        storage::set_draft(STORED_AS, None);
    }

    /// Puts `givens` on the board, or clears it for typing.
    pub fn load(self, givens: Option<Grid>) {
        self.change(givens.unwrap_or(Grid::EMPTY));
        self.cursor.set(None);
        self.is_typed.set(givens.is_none());
        // Even the same givens get a new verdict, as that depends on how they came.
        self.givens.notify();
    }

    pub fn write(self, cell: Cell, digit: Option<Digit>) {
        let mut givens = self.givens.get_untracked();
        givens[cell] = digit;
        self.cursor.set(Some(cell));
        self.change(givens);
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let Some((givens, cursor, is_typed)) = self.earlier.write().pop() else { return };
        self.givens.set(givens);
        self.cursor.set(cursor);
        self.is_typed.set(is_typed);
        self.origin.set(Origin::Elsewhere);
    }

    fn change(self, givens: Grid) {
        self.origin.set(Origin::Elsewhere);
        let before = self.givens.get_untracked();
        if givens != before {
            let mut earlier = self.earlier.write();
            if earlier.len() == MOST_UNDOS {
                earlier.remove(0);
            }
            earlier.push((before, self.cursor.get_untracked(), self.is_typed.get_untracked()));
            self.givens.set(givens);
        }
    }
}
