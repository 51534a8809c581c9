use leptos::{ev::Event, prelude::*};
use nonet::{
    Cell, Digit,
    game::{Colour, Square},
    i18n::speech::{self, Fault},
};

use crate::{components::flag, platform::events, state::state};

/// All that a cell shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellView {
    /// Its digit, marks and colours.
    pub square: Square,
    pub given: bool,
    /// Red with a corner mark, or yellow if it is only a doubt.
    pub fault: Option<Fault>,
    pub selected: bool,
    /// In a house of the selected cell.
    pub shaded: bool,
    /// A link ends in it, so its notes keep their places, which have room for that.
    pub linked: bool,
    /// A drawing shows its candidates in place of its marks. The board sets this itself.
    pub covered: bool,
    /// It has two notes, and such cells are highlighted.
    pub pair: bool,
    /// Its digit is the highlighted one.
    pub highlighted: bool,
    /// The note that is.
    pub highlighted_note: Option<Digit>,
}

impl CellView {
    const fn class(&self) -> &'static str {
        match (self.highlighted, self.highlighted_note, self.shaded) {
            _ if matches!(self.fault, Some(Fault::Doubtful)) => "cell doubtful",
            (true, ..) => "cell same",
            (_, Some(_), _) => "cell noted",
            (.., true) => "cell peer",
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
    // A change of selection or shading leaves this as it is, and so writes no text.
    let written = Memo::new(move |_| CellView {
        selected: false,
        shaded: false,
        highlighted: false,
        ..shown.get()
    });
    // Each attribute has a closure of its own: a cell drawn anew would lose the focus.
    let attribute = |value: fn(CellView) -> Option<String>| move || value(written.get());
    // Text and not a label: a screen reader's browse mode reads only what a table's cells contain.
    let text = move || {
        let CellView { square, given, fault, .. } = written.get();
        speech::cell(cell, square, given, fault).get(preferences.language())
    };
    let contents = move || {
        let CellView { square, highlighted_note: lit, covered, .. } = written.get();
        let square = if covered { Square::default() } else { square };
        let Square { digit, notes, corner, colours, note_colours, .. } = square;
        let mark = |kind: &str, digit: Digit, colour: Option<Colour>| {
            let class = if lit == Some(digit) { format!("{kind} same") } else { kind.to_owned() };
            small(class, Some(digit), colour)
        };
        let tints = colours.iter().map(|colour| small("tint-band".into(), None, Some(colour)));
        // The top line takes the first two, or half of them.
        let top = corner.len().div_ceil(2).max(2);
        let line = |(class, skip, take): (&'static str, usize, usize)| {
            let marks: Vec<_> =
                corner.iter().skip(skip).take(take).map(|it| mark("corner", it, None)).collect();
            (!marks.is_empty()).then(|| group(class, marks))
        };
        let mut parts: Vec<_> =
            [("corners top", 0, top), ("corners", top, 9)].into_iter().filter_map(line).collect();
        parts.extend((!colours.is_empty()).then(|| group("tints", tints.collect())));
        parts.extend(notes.iter().map(|note| mark("note", note, note_colours.get(note))));
        (digit.map(|digit| digit.to_string()), parts)
    };
    view! {
        <div
            class=move || shown.get().class()
            role=if cursor.is_some() { "gridcell" } else { "cell" }
            tabindex=move || is_tab_stop.get().map(|is_tab_stop| if is_tab_stop { "0" } else { "-1" })
            aria-selected=move || cursor.map(|_| flag(shown.get().selected))
            aria-invalid=attribute(|it| it.fault.filter(|&it| it != Fault::Doubtful).map(|_| "true".into()))
            data-cell=cell.index().to_string()
            data-digit=attribute(|it| Some(it.square.digit?.to_string()))
            data-given=attribute(|it| it.given.then(String::new))
            data-notes=attribute(|it| unless_empty(it.square.notes.to_string()))
            data-corner=attribute(|it| unless_empty(it.square.corner.to_string()))
            data-colour=attribute(|it| unless_empty(it.square.colours.to_string()))
            data-linked=attribute(|it| it.linked.then(String::new))
            data-pair=attribute(|it| it.pair.then(String::new))
        >
            <span aria-hidden="true">{contents}</span>
            <div class="cell-text">{text}</div>
        </div>
    }
}

/// A mark or a band of colour.
fn small(class: String, digit: Option<Digit>, colour: Option<Colour>) -> AnyView {
    let (digit, tint) = (digit.map(|it| it.to_string()), colour.map(|it| (it as u8).to_string()));
    view! { <i class=class data-note=digit.clone() data-tint=tint>{digit.clone()}</i> }.into_any()
}

fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <span class=class>{parts}</span> }.into_any()
}

fn unless_empty(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

/// The cell in which `event` happened.
pub fn target(event: &Event) -> Option<Cell> {
    Cell::new(events::attribute(event, "[data-cell]", "data-cell")?.parse().ok()?)
}
