//! The board on which givens are typed. Each digit or blank moves on to the next cell or,
//! in a picture's reading, from one doubtful cell to the next.

use leptos::{ev::KeyboardEvent, prelude::*};
use nonet::{
    Cell, Digit,
    game::input::Command,
    i18n::{open as text, speech::Fault},
};

use super::{
    draft::Draft,
    pad::Pad,
    verdict::{Start, Verdict},
    walk::{Goal, Walk},
};
use crate::{
    components::{
        board::{Board, CellView, Gesture, Interaction},
        expert::links_overlay,
    },
    platform::{keyboard, page},
    state::memo,
};

impl Draft {
    fn cell(self) -> Cell {
        self.cursor.get().unwrap_or(Cell::FIRST)
    }

    fn enter(self, digit: Option<Digit>) {
        let (cell, rules) = (self.cell(), self.rules());
        if digit.is_some_and(|digit| !rules.digits().contains(digit)) {
            return;
        }
        let was_doubtful = self.cells.read().doubts.contains(cell);
        self.write(cell, digit);
        if was_doubtful {
            self.go_to_doubt();
        } else if self.cells.read().picture.is_none() {
            self.cursor.set(rules.cell_at(rules.place_of(cell) + 1).or(Some(cell)));
        }
    }

    pub(super) fn view(self, cell: Cell) -> CellView {
        let (cells, cursor) = (self.cells.read(), self.cursor.get());
        CellView {
            square: cells.board[cell],
            linked: cells.board.linked_cells().contains(cell),
            given: cells.givens[cell].is_some(),
            fault: cells.doubts.contains(cell).then_some(Fault::Doubtful),
            selected: cursor == Some(cell),
            shaded: cursor.is_some_and(|cursor| cells.board.rules().peers(cursor).contains(cell)),
            ..CellView::default()
        }
    }

    /// As in a text, Backspace in an empty cell takes the one before it.
    fn rub_out(self) {
        let (cell, rules) = (self.cell(), self.rules());
        let before = rules.place_of(cell).checked_sub(1).and_then(|place| rules.cell_at(place));
        self.write(
            before.filter(|_| self.cells.read().digit(cell).is_none()).unwrap_or(cell),
            None,
        );
    }
}

#[component]
pub(super) fn Editor(draft: Draft, verdict: Verdict, walk: Walk) -> impl IntoView {
    let faulty = memo(move || draft.cells.read().repeats() | verdict.blamed());
    let cells = Callback::new(move |cell: Cell| {
        let view = draft.view(cell);
        CellView {
            fault: view.fault.or(faulty.get().contains(cell).then_some(Fault::Conflict)),
            ..view
        }
    });
    let on_gesture = Callback::new(move |gesture| {
        if let Gesture::Press(cell) | Gesture::Toggle(cell) | Gesture::Focus(cell) = gesture {
            draft.cursor.set(Some(cell));
        }
    });

    let on_key = move |event: KeyboardEvent| {
        let is_on_board = page::has_focus(".board");
        let press = keyboard::press(&event, false);
        match (press.meaning(), press.command()) {
            (_, Some(Command::Digit(digit) | Command::Note(digit))) => draft.enter(Some(digit)),
            ("Backspace", Some(Command::Erase)) => draft.rub_out(),
            ("Delete", Some(Command::Erase)) => draft.write(draft.cell(), None),
            (_, Some(Command::Erase)) | ("." | "-", _) => draft.enter(None),
            (" ", _) if is_on_board => draft.enter(None),
            (_, Some(Command::Move(down, right))) => {
                draft.cursor.set(Some(draft.cell().shifted(down, right, draft.rules().size())));
            }
            (_, Some(Command::Undo)) => draft.undo(),
            (_, Some(Command::Confirm)) if is_on_board => walk.begin(Goal::Game(Start::CarryingOn)),
            _ => return,
        }
        event.prevent_default();
    };
    let cursor = Signal::derive(move || draft.cell());
    let rules = memo(move || draft.rules());
    let links = move || links_overlay(&draft.cells.read().board);
    view! {
        <div class="editor" on:keydown=on_key on:click=|_| page::reveal(".editor .givens-pad")>
            <Board rules cells interaction=Interaction { cursor, on_gesture }>{links}</Board>
            <Pad
                draft
                label=text::GIVENS_PAD
                on_enter=Callback::new(move |digit| draft.enter(digit))
                can_undo=Signal::derive(move || draft.can_undo())
                on_undo=Callback::new(move |()| draft.undo())
            />
        </div>
    }
}
