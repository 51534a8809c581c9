use leptos::{ev::Event, prelude::*};
use nonet::{
    Cell, Digit, Grid,
    game::Square,
    i18n::speech::{self, Fault},
};

use crate::{components::flag, platform::page, state::state};

/// All that a cell shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellView {
    /// Its digit, notes and colour.
    pub square: Square,
    pub given: bool,
    /// Red, with a corner mark.
    pub fault: Option<Fault>,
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
    shown: RwSignal<CellView>,
    cursor: Option<Signal<Cell>>,
) -> impl IntoView {
    let preferences = state().preferences;
    let is_tab_stop = Memo::new(move |_| cursor.map(|cursor| cursor.get() == cell));
    let written = Memo::new(move |_| (shown.get().square, shown.get().highlighted_note));
    // Each attribute has a closure of its own: a cell drawn anew would lose the focus.
    let attribute = |value: fn(CellView) -> Option<String>| move || value(shown.get());
    let name = move || {
        let CellView { square, given, fault, .. } = shown.get();
        speech::cell(preferences.language(), cell, square, given, fault)
    };
    let contents = move || {
        let (Square { digit, notes, .. }, highlighted) = written.get();
        let note = |note: Digit| {
            let class = if highlighted == Some(note) { "note same" } else { "note" };
            view! { <i class=class data-note=note.to_string()>{note.to_string()}</i> }
        };
        (digit.map(|digit| digit.to_string()), notes.iter().map(note).collect_view())
    };
    view! {
        <div
            class=move || shown.get().class()
            role=if cursor.is_some() { "gridcell" } else { "cell" }
            tabindex=move || is_tab_stop.get().map(|is_tab_stop| if is_tab_stop { "0" } else { "-1" })
            aria-label=name
            aria-selected=move || cursor.map(|_| flag(shown.get().selected))
            aria-invalid=attribute(|it| it.fault.map(|_| "true".into()))
            data-cell=cell.index().to_string()
            data-digit=attribute(|it| Some(it.square.digit?.to_string()))
            data-given=attribute(|it| it.given.then(String::new))
            data-notes=attribute(|it| Some(it.square.notes.to_string()).filter(|it| !it.is_empty()))
            data-colour=attribute(|it| Some((it.square.colour? as u8).to_string()))
        >
            <span aria-hidden="true">{contents}</span>
        </div>
    }
}

/// The cell in which `event` happened.
pub fn target(event: &Event) -> Option<Cell> {
    Cell::new(page::closest(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?)
}
