use leptos::{ev::Event, prelude::*};
use nonet::{Cell, Digit, Grid, game::Square, i18n::speech};

use crate::{components::flag, platform::page, state::state};

/// All that a cell shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellView {
    /// Its digit, notes and colour.
    pub square: Square,
    pub given: bool,
    /// Red, with a corner mark.
    pub invalid: bool,
    pub selected: bool,
    /// In a house of the selected cell.
    pub shaded: bool,
    /// Its digit is the highlighted one.
    pub highlighted: bool,
    /// The note that is.
    pub highlighted_note: Option<Digit>,
}

impl CellView {
    /// A cell of a board that has `digits`, of which some are `givens`.
    pub fn plain(cell: Cell, digits: &Grid, givens: &Grid) -> Self {
        let square = Square { digit: digits[cell], ..Square::default() };
        Self { square, given: givens[cell].is_some(), ..Self::default() }
    }

    const fn class(&self) -> &'static str {
        match (self.highlighted, self.shaded) {
            (true, _) => "cell same",
            (_, true) => "cell peer",
            _ => "cell",
        }
    }
}

#[component]
pub fn GridCell(
    cell: Cell,
    cells: Callback<Cell, CellView>,
    cursor: Option<Signal<Cell>>,
) -> impl IntoView {
    let preferences = state().preferences;
    let shown = Memo::new(move |_| (cells.run(cell), cursor.map(|cursor| cursor.get() == cell)));
    // Leptos compares the new view with the old, and touches only what differs.
    move || {
        let (view, is_tab_stop) = shown.get();
        let Square { digit, notes, colour, .. } = view.square;
        let name =
            speech::cell(preferences.language(), cell, view.square, view.given, view.invalid);
        let note = |note: Digit| {
            let class = if view.highlighted_note == Some(note) { "note same" } else { "note" };
            view! { <i class=class data-note=note.to_string()>{note.to_string()}</i> }
        };
        view! {
            <div
                class=view.class()
                role=if cursor.is_some() { "gridcell" } else { "cell" }
                tabindex=is_tab_stop.map(|is_tab_stop| if is_tab_stop { "0" } else { "-1" })
                aria-label=name
                aria-selected=cursor.map(|_| flag(view.selected))
                aria-invalid=view.invalid.then_some("true")
                data-cell=cell.index().to_string()
                data-digit=digit.map(|digit| digit.to_string())
                data-given=view.given
                data-notes=(!notes.is_empty()).then(|| notes.to_string())
                data-colour=colour.map(|colour| (colour as u8).to_string())
            >
                <span aria-hidden="true">
                    {digit.map(|digit| digit.to_string())}
                    {notes.iter().map(note).collect_view()}
                </span>
            </div>
        }
    }
}

/// The cell in which `event` happened.
pub fn target(event: &Event) -> Option<Cell> {
    Cell::new(page::closest(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?)
}
