//! What is on the Import page's board, and the changes that Undo takes back.

use leptos::prelude::*;
use nonet::{
    Cell, Digit, Grid,
    engine::{CandidateSet, CellSet, DigitSet},
    formats::Progress,
    game::Square,
    scan::Picture,
};

use crate::platform::storage;

const GIVENS: &str = "givens";
const MARKS: &str = "givens-marks";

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

/// The cells of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cells {
    pub givens: Grid,
    pub progress: Progress,
    /// The cells of a picture's reading that are yet to be checked.
    pub doubts: CellSet,
    /// Which of the draft's pictures it was read from.
    pub picture: Option<usize>,
}

impl Cells {
    const EMPTY: Self = Self::new(Grid::EMPTY, Progress::NONE);

    pub const fn new(givens: Grid, progress: Progress) -> Self {
        Self { givens, progress, doubts: CellSet::EMPTY, picture: None }
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell].or(self.progress.digits[cell])
    }

    /// The digits that clash. A doubtful one of the player's is likely misread, and blames no other.
    pub fn repeats(&self) -> CellSet {
        let entry = |cell| self.progress.digits[cell].filter(|_| !self.doubts.contains(cell));
        Grid::from_fn(|cell| self.givens[cell].or(entry(cell))).repeats()
    }

    pub fn square(&self, cell: Cell) -> Square {
        let is_noted = |&digit: &Digit| self.progress.notes.cells(digit).contains(cell);
        Square {
            digit: self.digit(cell),
            notes: Digit::all().filter(is_noted).collect(),
            ..Square::default()
        }
    }

    fn stored() -> Option<Self> {
        let marks = storage::draft(MARKS).and_then(|text| serde_json::from_str(&text).ok());
        let (progress, doubts): (_, Vec<Cell>) = marks.unwrap_or((Progress::NONE, Vec::new()));
        let givens = storage::draft(GIVENS)?.parse().ok()?;
        Some(Self { doubts: doubts.into_iter().collect(), ..Self::new(givens, progress) })
    }

    fn store(&self) {
        let marks = (self.progress, Vec::from_iter(self.doubts.iter()));
        storage::set_draft(GIVENS, Some(&self.givens.to_string()));
        storage::set_draft(MARKS, serde_json::to_string(&marks).ok().as_deref());
    }
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub cells: RwSignal<Cells>,
    /// The cell in which the player types, once they have begun to.
    pub cursor: RwSignal<Option<Cell>>,
    /// Whether the givens are being typed, so that a lack of them is no fault yet.
    pub is_typed: RwSignal<bool>,
    pub origin: RwSignal<Origin>,
    /// The straightened pictures of this visit, so that Undo brings a reading back with its own.
    pub pictures: StoredValue<Vec<Picture>>,
    /// The cells that have had a digit of the player's, so that erasing it does not make a given.
    players_cells: StoredValue<CellSet>,
    earlier: RwSignal<Vec<(Cells, Option<Cell>, bool)>>,
}

impl Draft {
    /// The cells last for as long as the tab, until they are played: a slip may press Back, and
    /// a phone may discard the page while the player looks at the puzzle elsewhere.
    pub fn new() -> Self {
        let cells = RwSignal::new(Cells::stored().unwrap_or(Cells::EMPTY));
        Effect::new(move || cells.read().store());
        Self {
            cells,
            cursor: RwSignal::new(None),
            is_typed: RwSignal::new(true),
            origin: RwSignal::new(Origin::Elsewhere),
            pictures: StoredValue::default(),
            players_cells: StoredValue::default(),
            earlier: RwSignal::default(),
        }
    }

    /// Lets the next visit to the page begin with an empty board.
    pub fn forget() {
        storage::set_draft(GIVENS, None);
    }

    pub fn is_empty(self) -> bool {
        *self.cells.read_untracked() == Cells::EMPTY
    }

    /// Returns its place among the pictures.
    pub fn add_picture(self, picture: Picture) -> usize {
        self.pictures.write_value().push(picture);
        self.pictures.read_value().len() - 1
    }

    /// Puts `cells` on the board, or clears it for typing.
    pub fn load(self, cells: Option<Cells>) {
        self.change(|old| *old = cells.unwrap_or(Cells::EMPTY));
        self.cursor.set(cells.and_then(|cells| cells.doubts.first()));
        self.players_cells.set_value(CellSet::EMPTY);
        self.is_typed.set(cells.is_none());
        // Even the same givens get a new verdict, as that depends on how they came.
        self.cells.notify();
    }

    /// Writes a given, or corrects the player's digit if that is what the cell had.
    pub fn write(self, cell: Cell, digit: Option<Digit>) {
        self.cursor.set(Some(cell));
        self.change(|Cells { givens, progress, doubts, .. }| {
            let players =
                (self.players_cells.get_value() | progress.digits.filled()) - givens.filled();
            self.players_cells.set_value(players);
            let grid = if players.contains(cell) { &mut progress.digits } else { givens };
            grid[cell] = digit;
            progress.notes = progress.notes - CandidateSet::of(DigitSet::ALL, CellSet::of(cell));
            doubts.remove(cell);
        });
    }

    /// Makes a given the player's digit, or the other way round.
    pub fn swap_author(self, cell: Cell) {
        self.change(|it| std::mem::swap(&mut it.givens[cell], &mut it.progress.digits[cell]));
    }

    /// Moves to the next cell in doubt, and returns whether there is one.
    pub fn go_to_doubt(self) -> bool {
        let (doubts, cursor) = (self.cells.read_untracked().doubts, self.cursor.get_untracked());
        let next = doubts.iter().find(|&cell| Some(cell) > cursor).or(doubts.first());
        self.cursor.set(next.or(cursor));
        next.is_some()
    }

    pub fn can_undo(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn undo(self) {
        let Some((cells, cursor, is_typed)) = self.earlier.write().pop() else { return };
        self.cells.set(cells);
        self.cursor.set(cursor);
        self.is_typed.set(is_typed);
        self.origin.set(Origin::Elsewhere);
    }

    fn change(self, edit: impl FnOnce(&mut Cells)) {
        self.origin.set(Origin::Elsewhere);
        let before = self.cells.get_untracked();
        let mut cells = before;
        edit(&mut cells);
        if cells != before {
            let mut earlier = self.earlier.write();
            if earlier.len() == MOST_UNDOS {
                earlier.remove(0);
            }
            earlier.push((before, self.cursor.get_untracked(), self.is_typed.get_untracked()));
            self.cells.set(cells);
        }
    }
}
