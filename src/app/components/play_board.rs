use leptos::prelude::*;
use nonet::{Cell, Digit, grid::CellSet};

use super::board::{Board, CellView, Gesture, Interaction};
use crate::state::{State, state};

/// What the selection lights up, as far as the settings allow.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Highlights {
    selected: CellSet,
    shaded: CellSet,
    digit: Option<Digit>,
    note: Option<Digit>,
}

/// The board of the game in play. Its children lie over the cells.
#[component]
pub fn PlayBoard(children: Children) -> impl IntoView {
    let State { preferences, play, input, coach, .. } = state();
    let highlights = Memo::new(|_| {
        let (settings, selected, digit) =
            (preferences.get(), input.selection(), input.highlighted());
        Highlights {
            selected,
            shaded: selected
                .single()
                .filter(|_| settings.shade_peers)
                .map(Cell::peers)
                .unwrap_or_default(),
            digit: digit.filter(|_| settings.highlight_digits),
            note: digit.filter(|_| settings.highlight_notes),
        }
    });
    let cells = Callback::new(move |cell: Cell| {
        let read = play.with(|game| (game.board()[cell], game.puzzle().givens()[cell].is_some()));
        let ((square, given), highlights) = (read.unwrap_or_default(), highlights.get());
        CellView {
            square,
            given,
            fault: play
                .started()
                .filter(|_| play.red_cells().contains(cell))
                .map(|it| it.mode.into()),
            selected: highlights.selected.contains(cell),
            shaded: highlights.shaded.contains(cell),
            highlighted: square.digit.is_some() && square.digit == highlights.digit,
            highlighted_note: highlights.note.filter(|&note| square.notes.contains(note)),
        }
    });

    let was_selected = StoredValue::new(false);
    let on_gesture = Callback::new(move |gesture| match gesture {
        Gesture::Press(cell) => {
            was_selected.set_value(input.selection() == CellSet::of(cell));
            input.select(cell);
        }
        Gesture::Toggle(cell) => input.toggle(cell),
        Gesture::Drag(cell) => input.extend(cell),
        // A hint hides the pad, and with it the digit that a tap would enter.
        Gesture::Tap if coach.is_open() && input.chosen().is_some() => {}
        Gesture::Tap => input.tap(was_selected.get_value()),
        Gesture::Focus(cell) if !input.selection().contains(cell) => input.select(cell),
        Gesture::Focus(_) => {}
    });
    let cursor = Signal::derive(|| input.cursor());
    view! { <Board cells interaction=Interaction { cursor, on_gesture }>{children()}</Board> }
}
